"""Lifts all the dolls first, and then removes equal neighbours."""

import re


def solution(board: list[list[int]], moves: list[int]) -> int:
    lifted = ""
    for move in moves:
        for row in board:
            if row[move - 1]:
                lifted += chr(ord("A") + row[move - 1])
                row[move - 1] = 0
                break
    left = lifted
    while match := re.search(r"(.)\1", left):
        left = left.replace(match[0], "", 1)
    return len(lifted) - len(left)
