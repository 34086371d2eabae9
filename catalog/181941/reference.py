"""Joins the letters. O(n)."""


def solution(arr: list[str]) -> str:
    return "".join(arr)
