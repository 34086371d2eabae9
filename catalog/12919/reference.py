"""Searches the list. O(n)."""


def solution(seoul: list[str]) -> str:
    place = seoul.index("Kim")
    return f"김서방은 {place}에 있다"
