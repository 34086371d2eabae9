"""Breadth-first search from the first corner. O(n m)."""
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
length = {(0, 0): 1}
queue = [(0, 0)]
for r, c in queue:
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and rows[y][x] == "1" and (y, x) not in length:
            length[y, x] = length[r, c] + 1
            queue.append((y, x))
print(length.get((n - 1, m - 1)))
