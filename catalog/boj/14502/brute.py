"""Tries every three walls, and floods cell by cell."""
from itertools import combinations

n, m = map(int, input().split())
lab = {complex(r, c): word for r in range(n) for c, word in enumerate(input().split())}
empty = {cell for cell in lab if lab[cell] == "0"}
best = 0
for walls in combinations(empty, 3):
    safe = empty.difference(walls)
    infected = [cell for cell in lab if lab[cell] == "2"]
    for cell in infected:
        near = safe & {cell + 1, cell - 1, cell + 1j, cell - 1j}
        safe -= near
        infected += near
    best = max(best, len(safe))
print(best)
