"""Sorts the parts by the longest chain of rules that leads to each."""


def solution(n: int, rules: list[list[int]]) -> list[int]:
    chain = [0] * n
    for _ in rules:
        for first, second in rules:
            chain[second] = max(chain[second], chain[first] + 1)
    return sorted(range(n), key=lambda part: chain[part])
