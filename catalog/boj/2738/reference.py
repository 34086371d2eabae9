"""Adds the matrices row by row. O(n m)."""
n, m = map(int, input().split())
first = [list(map(int, input().split())) for _ in range(n)]
for row in first:
    print(*(a + int(b) for a, b in zip(row, input().split())))
