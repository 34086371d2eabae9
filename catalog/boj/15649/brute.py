"""Extends every sequence by each number that it lacks."""
n, m = map(int, input().split())
rows: list[list[int]] = [[]]
for _ in range(m):
    rows = [row + [last] for row in rows for last in range(1, n + 1) if last not in row]
for row in rows:
    print(*row)
