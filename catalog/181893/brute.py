"""Slices for every query."""


def solution(arr: list[int], query: list[int]) -> list[int]:
    for turn, index in enumerate(query):
        arr = arr[index:] if turn % 2 else arr[: index + 1]
    return arr
