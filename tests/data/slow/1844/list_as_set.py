# Keeps the cells that it has seen in a list. Quadratic if most cells can be reached.
from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    seen = []
    while queue:
        row, column, steps = queue.popleft()
        if [row, column] in seen:
            continue
        seen.append([row, column])
        if (row, column) == (n - 1, m - 1):
            return steps
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if 0 <= r < n and 0 <= c < m and maps[r][c] == 1:
                queue.append((r, c, steps + 1))
    return -1
