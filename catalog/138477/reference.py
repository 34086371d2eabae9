"""Keeps the best k scores in a min-heap. O(n log k)."""

import heapq


def solution(k: int, score: list[int]) -> list[int]:
    hall: list[int] = []
    lowest = []
    for points in score:
        heapq.heappush(hall, points)
        if len(hall) > k:
            heapq.heappop(hall)
        lowest.append(hall[0])
    return lowest
