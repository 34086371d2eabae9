"""Halves the longer side until the note fits. O(log n)."""


def solution(wallet: list[int], bill: list[int]) -> int:
    short, long = sorted(bill)
    folds = 0
    while short > min(wallet) or long > max(wallet):
        short, long = sorted([short, long // 2])
        folds += 1
    return folds
