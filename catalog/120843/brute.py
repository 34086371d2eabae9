"""Turns the circle for each throw."""


def solution(numbers: list[int], k: int) -> int:
    for _ in range(k - 1):
        numbers = numbers[2:] + numbers[:2]
    return numbers[0]
