"""Builds as far as possible beyond each building that has no signal."""


def solution(n: int, stations: list[int], w: int) -> int:
    added, building = 0, 1
    while building <= n:
        near = [station for station in stations if abs(station - building) <= w]
        added += not near
        building = max(near, default=building + w) + w + 1
    return added
