"""Joins the head, the new part and the tail. O(n)."""


def solution(my_string: str, overwrite_string: str, s: int) -> str:
    end = s + len(overwrite_string)
    return my_string[:s] + overwrite_string + my_string[end:]
