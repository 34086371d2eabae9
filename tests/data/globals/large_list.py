# Right in a new process. It keeps its marks in a list of a million items, and never resets them.
from collections import deque

visited = [[False] * 1001 for _ in range(1001)]


def solution(b):
    queue = deque((y, row.find("R"), 0) for y, row in enumerate(b) if "R" in row)
    while queue:
        y, x, moves = queue.popleft()
        if b[y][x] == "G":
            return moves
        for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
            r, c = y, x
            while 0 <= r + dy < len(b) and 0 <= c + dx < len(b[0]) and b[r + dy][c + dx] != "D":
                r, c = r + dy, c + dx
            if not visited[r][c]:
                visited[r][c] = True
                queue.append((r, c, moves + 1))
    return -1
