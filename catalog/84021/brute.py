"""Lays each piece over each gap in every way."""


def groups(grid: list[list[int]], mark: int) -> list[set[complex]]:
    found: list[set[complex]] = []
    for r, row in enumerate(grid):
        for new in [complex(r, c) for c, cell in enumerate(row) if cell == mark]:
            near = [group for group in found if group & {new - 1, new - 1j}]
            found = [group for group in found if group not in near] + [{new}.union(*near)]
    return found


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    gaps = groups(game_board, 0)
    filled = 0
    for piece in groups(table, 1):
        held = next(iter(piece))
        for gap in gaps:
            turns = [1, 1j, -1, -1j]
            if any(
                {(at - held) * turn + to for at in piece} == gap for turn in turns for to in gap
            ):
                gaps.remove(gap)
                filled += len(gap)
                break
    return filled
