"""Searches the first characters for a minus sign."""


def solution(num_list: list[int]) -> int:
    return "".join(str(number)[0] for number in num_list).find("-")
