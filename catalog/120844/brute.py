"""Rotates a queue."""

from collections import deque


def solution(numbers: list[int], direction: str) -> list[int]:
    queue = deque(numbers)
    queue.rotate(1 if direction == "right" else -1)
    return list(queue)
