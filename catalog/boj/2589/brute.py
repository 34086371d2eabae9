"""Floyd and Warshall's distances between all cells of land."""
from itertools import product

n, m = map(int, input().split())
land = [complex(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "L"]
far = n * m
steps = [[int(abs(a - b)) if abs(a - b) <= 1 else far for b in land] for a in land]
for via, a, b in product(range(len(land)), repeat=3):
    steps[a][b] = min(steps[a][b], steps[a][via] + steps[via][b])
print(max(each for row in steps for each in row if each < far))
