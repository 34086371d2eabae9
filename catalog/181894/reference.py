"""Slices from the first two to the last. O(n)."""


def solution(arr: list[int]) -> list[int]:
    places = [at for at, value in enumerate(arr) if value == 2]
    return arr[places[0] : places[-1] + 1] if places else [-1]
