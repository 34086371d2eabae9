"""Tests every number of rounds, skipping the largest of them."""


def solution(n: int, k: int, enemy: list[int]) -> int:
    return max(
        rounds
        for rounds in range(len(enemy) + 1)
        if sum(sorted(enemy[:rounds], reverse=True)[k:]) <= n
    )
