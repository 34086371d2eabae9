"""Grows the set of reached cells by one step until it holds the exit."""
n, m = map(int, input().split())
cells = {complex(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
reached = {0j}
length = 1
while complex(n - 1, m - 1) not in reached:
    reached |= {cell + step for cell in reached for step in (1, -1, 1j, -1j)} & cells
    length += 1
print(length)
