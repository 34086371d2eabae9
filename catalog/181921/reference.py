"""Reads binary numbers as decimal ones, times five. O(1)."""


def solution(low: int, high: int) -> list[int]:
    numbers = [5 * int(f"{bits:b}") for bits in range(1, 64)]
    return [number for number in numbers if low <= number <= high] or [-1]
