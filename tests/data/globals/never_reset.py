# Right in a new process, wrong in a reused one.
import sys
from collections import deque

sys.setrecursionlimit(10**6)
visited = set()
queue = deque()


def solution(b):
    queue.extend((y, row.find("R"), 0) for y, row in enumerate(b) if "R" in row)
    while queue:
        y, x, moves = queue.popleft()
        if b[y][x] == "G":
            return moves
        for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
            r, c = y + dy, x + dx
            while 0 <= r < len(b) and 0 <= c < len(b[0]) and b[r][c] != "D":
                r, c = r + dy, c + dx
            if (r - dy, c - dx) not in visited:
                visited.add((r - dy, c - dx))
                queue.append((r - dy, c - dx, moves + 1))
    return -1
