"""Compares each pair by their gifts, and then by their balances. O(gifts + n^2)."""

from collections import Counter


def solution(friends: list[str], gifts: list[str]) -> int:
    given = Counter(tuple(gift.split()) for gift in gifts)
    balance = {a: sum(given[a, b] - given[b, a] for b in friends) for a in friends}
    return max(
        sum((given[a, b], balance[a]) > (given[b, a], balance[b]) for b in friends) for a in friends
    )
