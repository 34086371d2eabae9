"""A dictionary keeps its keys in order of first insertion. O(n + k)."""


def solution(arr: list[int], k: int) -> list[int]:
    return (list(dict.fromkeys(arr)) + [-1] * k)[:k]
