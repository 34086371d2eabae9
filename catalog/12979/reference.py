"""Covers each gap with as few stations as its length needs. O(stations)."""


def solution(n: int, stations: list[int], w: int) -> int:
    places = [-w, *stations, n + w + 1]
    return sum((right - left - 1) // (2 * w + 1) for left, right in zip(places, places[1:]))
