"""Relaxes every edge n times, as Bellman and Ford do."""


def solution(n: int, edge: list[list[int]]) -> int:
    distance = [0] + [n] * (n - 1)
    for _ in range(n):
        for first, second in edge:
            distance[first - 1] = min(distance[first - 1], distance[second - 1] + 1)
            distance[second - 1] = min(distance[second - 1], distance[first - 1] + 1)
    return distance.count(max(distance))
