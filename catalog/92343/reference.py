"""Searches the sets of visited nodes, as bit masks. O(n 2^n)."""


def solution(info: list[int], edges: list[list[int]]) -> int:
    wolves = sum(wolf << node for node, wolf in enumerate(info))
    steps = [(1 << parent, 1 << child) for parent, child in edges]
    best = 0
    herds = {1}
    while herds:
        best = max(best, *((herd & ~wolves).bit_count() for herd in herds))
        grown = {herd | to for herd in herds for at, to in steps if herd & at and not herd & to}
        herds = {herd for herd in grown if 2 * (herd & wolves).bit_count() < herd.bit_count()}
    return best
