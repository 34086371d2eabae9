"""Bellman and Ford's relaxation of all edges."""
v, e = map(int, input().split())
distances = {int(input()): 0}
edges = [list(map(int, input().split())) for _ in range(e)]
for a, b, weight in edges * min(v, e):
    if a in distances:
        distances[b] = min(distances.get(b, 10 * v), distances[a] + weight)
for vertex in range(1, v + 1):
    print(distances.get(vertex, "INF"))
