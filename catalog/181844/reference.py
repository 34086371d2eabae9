"""Filters the array. O(n m)."""


def solution(arr: list[int], delete_list: list[int]) -> list[int]:
    return [value for value in arr if value not in delete_list]
