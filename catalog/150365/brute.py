"""Keeps the first way to each cell, for each number of steps."""


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    ways = {(x, y): ""}
    for _ in range(k):
        longer: dict[tuple[int, int], str] = {}
        for (a, b), way in ways.items():
            for letter, to in zip("dlru", [(a + 1, b), (a, b - 1), (a, b + 1), (a - 1, b)]):
                if 1 <= to[0] <= n and 1 <= to[1] <= m:
                    longer[to] = min(longer.get(to, "z"), way + letter)
        ways = longer
    return ways.get((r, c), "impossible")
