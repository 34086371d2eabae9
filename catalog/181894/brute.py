"""Drops other items from both ends."""

from collections import deque


def solution(arr: list[int]) -> list[int]:
    queue = deque(arr)
    for _ in range(2):
        while queue and queue[-1] != 2:
            queue.pop()
        queue.reverse()
    return list(queue) or [-1]
