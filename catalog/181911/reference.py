"""Slices each string. O(total length)."""


def solution(my_strings: list[str], parts: list[list[int]]) -> str:
    return "".join(text[start : end + 1] for text, (start, end) in zip(my_strings, parts))
