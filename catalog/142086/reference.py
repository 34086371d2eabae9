"""Remembers where each letter last stood. O(n)."""


def solution(s: str) -> list[int]:
    last: dict[str, int] = {}
    distances = []
    for at, letter in enumerate(s):
        distances.append(at - last[letter] if letter in last else -1)
        last[letter] = at
    return distances
