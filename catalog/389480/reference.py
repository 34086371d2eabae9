"""A knapsack: the second thief takes the items that spare the first one most. O(items m)."""


def solution(info: list[list[int]], n: int, m: int) -> int:
    spared = [0] * m
    for first, second in info:
        for room in range(m - 1, second - 1, -1):
            spared[room] = max(spared[room], spared[room - second] + first)
    least = sum(first for first, _ in info) - spared[-1]
    return least if least < n else -1
