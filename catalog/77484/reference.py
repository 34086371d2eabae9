"""Either all unknown numbers win, or none does. O(1)."""


def solution(lottos: list[int], win_nums: list[int]) -> list[int]:
    sure = len(set(lottos) & set(win_nums))
    return [min(7 - hits, 6) for hits in (sure + lottos.count(0), sure)]
