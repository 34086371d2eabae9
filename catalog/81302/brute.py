"""Looks at the seats between every two people."""

from itertools import combinations, product


def keeps_distance(room: list[str]) -> bool:
    people = [(y, x) for y, x in product(range(5), repeat=2) if room[y][x] == "P"]
    for (y1, x1), (y2, x2) in combinations(people, 2):
        distance = abs(y1 - y2) + abs(x1 - x2)
        box = product(range(y1, y2 + 1), range(min(x1, x2), max(x1, x2) + 1))
        between = [room[y][x] for y, x in box if (y, x) not in [(y1, x1), (y2, x2)]]
        if distance == 1 or (distance == 2 and set(between) != {"X"}):
            return False
    return True


def solution(places: list[list[str]]) -> list[int]:
    return [int(keeps_distance(room)) for room in places]
