"""Counts in the records again for each pair."""

from itertools import combinations


def solution(friends: list[str], gifts: list[str]) -> int:
    def balance(name: str) -> int:
        return sum(gift.startswith(name + " ") - gift.endswith(" " + name) for gift in gifts)

    received = dict.fromkeys(friends, 0)
    for a, b in combinations(friends, 2):
        lead = gifts.count(f"{a} {b}") - gifts.count(f"{b} {a}") or balance(a) - balance(b)
        if lead:
            received[a if lead > 0 else b] += 1
    return max(received.values())
