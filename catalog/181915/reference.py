"""Looks up each index. O(n)."""


def solution(my_string: str, index_list: list[int]) -> str:
    return "".join(my_string[at] for at in index_list)
