"""Searches from each boxer along the wins, and again along the losses."""


def reachable(start: int, edges: list[list[int]]) -> set[int]:
    seen = {start}
    while found := {b for a, b in edges if a in seen and b not in seen}:
        seen |= found
    return seen


def solution(n: int, results: list[list[int]]) -> int:
    losses = [[loser, winner] for winner, loser in results]
    return sum(
        len(reachable(boxer, results) | reachable(boxer, losses)) == n for boxer in range(1, n + 1)
    )
