"""Compares every pair."""


def solution(s1: list[str], s2: list[str]) -> int:
    return sum(left == right for left in s1 for right in s2)
