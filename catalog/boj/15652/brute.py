"""Extends every sequence by each number from its last one up."""
n, m = map(int, input().split())
rows = [[first] for first in range(1, n + 1)]
for _ in range(m - 1):
    rows = [row + [last] for row in rows for last in range(row[-1], n + 1)]
for row in rows:
    print(*row)
