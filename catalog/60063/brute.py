"""Breadth-first search over pairs of cells."""


def solution(board: list[list[int]]) -> int:
    free = {complex(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}
    queue = [frozenset([0j, 1j])]
    seconds = {queue[0]: 0}
    for robot in queue:
        a, b = robot
        for step in 1, -1, 1j, -1j:
            if a + step in free and b + step in free:
                for cells in (a + step, b + step), (a, a + step), (b, b + step):
                    if (to := frozenset(cells)) not in seconds:
                        seconds[to] = seconds[robot] + 1
                        queue.append(to)
    return min(time for robot, time in seconds.items() if (len(board) - 1) * (1 + 1j) in robot)
