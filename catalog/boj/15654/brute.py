"""Extends every sequence by each number that it lacks, and sorts at the end."""
n, m = map(int, input().split())
numbers = list(map(int, input().split()))
rows: list[list[int]] = [[]]
for _ in range(m):
    rows = [row + [last] for row in rows for last in numbers if last not in row]
for row in sorted(rows):
    print(*row)
