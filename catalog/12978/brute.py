"""Relaxes every road once for each town, as Bellman and Ford do."""


def solution(towns: int, roads: list[list[int]], time_limit: int) -> int:
    times = {town: time_limit + 1 for town in range(2, towns + 1)} | {1: 0}
    for _ in range(towns):
        for first, second, duration in roads:
            times[first] = min(times[first], times[second] + duration)
            times[second] = min(times[second], times[first] + duration)
    return sum(time <= time_limit for time in times.values())
