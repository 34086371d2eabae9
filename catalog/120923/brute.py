"""Slides a window upwards."""


def solution(num: int, total: int) -> list[int]:
    window = list(range(-num, 0))
    while sum(window) < total:
        window = [number + 1 for number in window]
    return window
