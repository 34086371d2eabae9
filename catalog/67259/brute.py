"""Lays whole straight stretches, until no cost falls."""


def solution(board: list[list[int]]) -> int:
    free = {complex(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}
    costs = {0j: -500}
    changed = [0j]
    for start in changed:
        for step in 1, -1, 1j, -1j:
            cell, cost = start + step, costs[start] + 600
            while cell in free:
                if cost < costs.get(cell, cost + 1):
                    costs[cell] = cost
                    changed.append(cell)
                cell, cost = cell + step, cost + 100
    return costs[(len(board) - 1) * (1 + 1j)]
