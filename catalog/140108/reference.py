"""Starts a piece whenever the balance is zero. O(n)."""


def solution(s: str) -> int:
    pieces, balance, first = 0, 0, ""
    for letter in s:
        if balance == 0:
            pieces, first = pieces + 1, letter
        balance += 1 if letter == first else -1
    return pieces
