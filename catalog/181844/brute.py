"""Subtracts sets and restores the order."""


def solution(arr: list[int], delete_list: list[int]) -> list[int]:
    return sorted(set(arr) - set(delete_list), key=arr.index)
