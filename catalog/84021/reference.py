"""Names each shape by the least of its four turns, and matches the counts. O(n^2)."""
from collections import Counter

Shape = tuple[tuple[int, int], ...]


def least_turn(cells: list[tuple[int, int]]) -> Shape:
    turns = []
    for _ in range(4):
        cells = sorted((c, -r) for r, c in cells)
        top, left = cells[0]
        turns.append(tuple((r - top, c - left) for r, c in cells))
    return min(turns)


def shapes(grid: list[list[int]], mark: int) -> Counter[Shape]:
    left = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == mark}
    found: Counter[Shape] = Counter()
    while left:
        cells = [left.pop()]
        for r, c in cells:
            near = left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            left -= near
            cells += near
        found[least_turn(cells)] += 1
    return found


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    matched = shapes(game_board, 0) & shapes(table, 1)
    return sum(map(len, matched.elements()))
