"""Moves two bounds and slices once. O(n)."""


def solution(arr: list[int], query: list[int]) -> list[int]:
    start, end = 0, len(arr)
    for turn, index in enumerate(query):
        if turn % 2 == 0:
            end = start + index + 1
        else:
            start += index
    return arr[start:end]
