"""Translates the indexes as character codes."""


def solution(my_string: str, index_list: list[int]) -> str:
    return "".join(map(chr, index_list)).translate(dict(enumerate(my_string)))
