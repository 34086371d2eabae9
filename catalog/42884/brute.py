"""Finds the most routes that share no point, which for intervals equals the fewest cameras."""


def solution(routes: list[list[int]]) -> int:
    chains: list[tuple[int, int]] = []
    for start, end in sorted(routes):
        before = max((length for last, length in chains if last < start), default=0)
        chains.append((end, before + 1))
    return max(length for _, length in chains)
