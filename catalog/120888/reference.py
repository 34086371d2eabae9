"""A dictionary keeps its keys in order of first insertion. O(n)."""


def solution(my_string: str) -> str:
    return "".join(dict.fromkeys(my_string))
