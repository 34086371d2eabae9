"""Counts the misses instead."""


def solution(lottos: list[int], win_nums: list[int]) -> list[int]:
    ranks = [1, 2, 3, 4, 5, 6, 6]
    misses = [number for number in lottos if number not in win_nums]
    return [ranks[sum(map(bool, misses))], ranks[len(misses)]]
