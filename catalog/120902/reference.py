"""Joins each sign to its number and adds. O(n)."""


def solution(my_string: str) -> int:
    terms = my_string.replace("+ ", "+").replace("- ", "-").split()
    return sum(map(int, terms))
