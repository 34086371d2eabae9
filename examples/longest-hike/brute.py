"""Goes over all the trails n times, and follows those that leave a hut already reached."""


def solution(n: int, trails: list[list[int]], camp: int, closed: list[int]) -> int:
    distance = {camp: 0}
    for _ in range(n):
        for one, other, metres in trails:
            for start, end in (one, other), (other, one):
                if start in distance and end not in distance and end not in closed:
                    distance[end] = distance[start] + metres
    return max(distance.values())
