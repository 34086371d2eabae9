"""Tries every assignment of users to masks."""
from itertools import permutations


def fits(user: str, mask: str) -> bool:
    return len(user) == len(mask) and all(sign in ("*", own) for own, sign in zip(user, mask))


def solution(user_id: list[str], banned_id: list[str]) -> int:
    orders = permutations(user_id, len(banned_id))
    return len({frozenset(order) for order in orders if all(map(fits, order, banned_id))})
