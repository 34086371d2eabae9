"""Spreads from each source until it meets the destination."""


def solution(n: int, roads: list[list[int]], sources: list[int], destination: int) -> list[int]:
    def time_from(source: int) -> int:
        reached = {source}
        for time in range(len(roads) + 1):
            if destination in reached:
                return time
            reached |= {end for road in roads if reached.intersection(road) for end in road}
        return -1

    return [time_from(source) for source in sources]
