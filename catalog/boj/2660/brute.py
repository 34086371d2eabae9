"""Floyd and Warshall's method gives every distance."""
from itertools import product

n = int(input())
distance = [[0 if a == b else n for b in range(n)] for a in range(n)]
while (line := input()) != "-1 -1":
    a, b = (int(word) - 1 for word in line.split())
    distance[a][b] = distance[b][a] = 1
for via, a, b in product(range(n), repeat=3):
    distance[a][b] = min(distance[a][b], distance[a][via] + distance[via][b])
best = min(max(row) for row in distance)
chairs = [at + 1 for at, row in enumerate(distance) if max(row) == best]
print(best, len(chairs))
print(*chairs)
