from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def solution(cave):
    levels, rows, columns = len(cave), len(cave[0]), len(cave[0][0])
    queue = deque()
    for z in range(levels):
        for y in range(rows):
            if "S" in cave[z][y]:
                queue.append((z, y, cave[z][y].index("S"), 0))
    seen = set()
    while queue:
        level, row, column, steps = queue.popleft()
        if cave[level][row][column] == "E":
            return steps
        for dz, dy, dx in MOVES:
            z, y, x = level + dz, row + dy, column + dx
            if 0 <= z < levels and 0 <= y < rows and 0 <= x < columns:
                key = (z, y, x)
                if cave[z][y][x] != "#" and key not in seen:
                    seen.add(key)
                    queue.append((z, y, x, steps + 1))
    return -1
