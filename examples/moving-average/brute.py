"""Collects each window afresh."""

from statistics import fmean


def solution(readings: list[float], width: int) -> list[float]:
    return [
        fmean([reading for at, reading in enumerate(readings) if 2 * abs(at - middle) < width])
        for middle in range(len(readings))
    ]
