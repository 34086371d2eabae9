"""Grows one group from island 0, always by the cheapest bridge that leaves it."""


def solution(n: int, costs: list[list[int]]) -> int:
    reached = {0}
    total = 0
    while len(reached) < n:
        cost, a, b = min((cost, a, b) for a, b, cost in costs if (a in reached) != (b in reached))
        reached |= {a, b}
        total += cost
    return total
