"""Dijkstra's algorithm over a cell and the axis along which it was entered. O(n^2 log n)."""
from heapq import heappop, heappush


def solution(board: list[list[int]]) -> int:
    n = len(board)
    done = set()
    heap = [(0, 0, 0, False), (0, 0, 0, True)]
    while heap:
        cost, r, c, across = heappop(heap)
        if r == c == n - 1:
            return cost
        state = r, c, across
        if state in done:
            continue
        done.add(state)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < n and not board[y][x]:
                heappush(heap, (cost + (100 if across == (y == r) else 600), y, x, y == r))
    return -1
