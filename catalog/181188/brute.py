"""Finds the longest chain of disjoint intervals, which needs as many shots as all of them do."""


def solution(targets: list[list[int]]) -> int:
    chains: list[tuple[int, int]] = []
    for start, end in sorted(targets):
        before = max((length for last, length in chains if last <= start), default=0)
        chains.append((end, before + 1))
    return max(length for _, length in chains)
