"""Reverses a slice for each query. O(n q)."""


def solution(my_string: str, queries: list[list[int]]) -> str:
    for start, end in queries:
        part = my_string[start : end + 1]
        my_string = my_string[:start] + part[::-1] + my_string[end + 1 :]
    return my_string
