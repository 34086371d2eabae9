"""Allows longer and longer paths, until a summit can be reached."""


def solution(n: int, paths: list[list[int]], gates: list[int], summits: list[int]) -> list[int]:
    reached = set(gates)
    for limit in sorted(time for _, _, time in paths):
        for a, b, time in paths * n:
            if time <= limit and reached.intersection([a, b]).difference(summits):
                reached |= {a, b}
        if reached.intersection(summits):
            break
    return [min(reached.intersection(summits)), limit]
