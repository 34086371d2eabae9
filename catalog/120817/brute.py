"""Updates a running mean."""


def solution(numbers: list[int]) -> float:
    mean = 0.0
    for seen, number in enumerate(numbers, 1):
        mean += (number - mean) / seen
    return mean
