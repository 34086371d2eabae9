"""Plays every game that puts its marks where the board has them."""


def finished(cells: str) -> bool:
    rows = [cells[start : start + 3] for start in (0, 3, 6)]
    columns = [cells[start::3] for start in range(3)]
    return any(line in ("OOO", "XXX") for line in rows + columns + [cells[::4], cells[2:7:2]])


def solution(board: list[str]) -> int:
    goal = "".join(board)
    positions = {"." * 9}
    for turn in range(9 - goal.count(".")):
        mark = "OX"[turn % 2]
        positions = {
            cells[:at] + mark + cells[at + 1 :]
            for cells in positions
            if not finished(cells)
            for at in range(9)
            if cells[at] == "." and goal[at] == mark
        }
    return int(goal in positions)
