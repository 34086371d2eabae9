"""Sums two slices. O(n)."""


def solution(num_list: list[int]) -> int:
    return max(sum(num_list[::2]), sum(num_list[1::2]))
