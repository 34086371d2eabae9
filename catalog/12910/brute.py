"""Looks for each multiple in turn."""


def solution(arr: list[int], divisor: int) -> list[int]:
    present = set(arr)
    return [value for value in range(divisor, max(arr) + 1, divisor) if value in present] or [-1]
