"""From the leaves up, a lighthouse that is dark makes its parent light up. O(n)."""


def solution(n: int, lighthouse: list[list[int]]) -> int:
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in lighthouse:
        near[a].append(b)
        near[b].append(a)
    order = [(1, 0)]
    for node, parent in order:
        order += [(child, node) for child in near[node] if child != parent]
    lit = set()
    for node, parent in reversed(order[1:]):
        if node not in lit:
            lit.add(parent)
    return len(lit)
