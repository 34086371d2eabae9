"""Tries both ways of putting the note in after each fold."""


def solution(wallet: list[int], bill: list[int]) -> int:
    folds = 0
    while not any(w <= wallet[0] and h <= wallet[1] for w, h in (bill, bill[::-1])):
        bill[bill.index(max(bill))] //= 2
        folds += 1
    return folds
