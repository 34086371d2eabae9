"""Draws the cards one by one."""


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    for word in goal:
        pile = cards1 if cards1[:1] == [word] else cards2
        if not pile or pile.pop(0) != word:
            return "No"
    return "Yes"
