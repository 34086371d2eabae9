"""Compares the numbers of vertices and edges that each edge of the added vertex leads to."""


def solution(edges: list[list[int]]) -> list[int]:
    sources, targets = zip(*edges)
    added = max(set(sources) - set(targets), key=sources.count)
    surplus = []
    for reached in [{b} for a, b in edges if a == added]:
        while more := {b for a, b in edges if a in reached} - reached:
            reached |= more
        surplus.append(sum(a in reached for a in sources) - len(reached))
    return [added, surplus.count(0), surplus.count(-1), surplus.count(1)]
