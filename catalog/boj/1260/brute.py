"""Goes on from the latest, or the earliest, visited vertex that has a new neighbour."""
n, m, start = map(int, input().split())
edges = [list(map(int, input().split())) for _ in range(m)]
edges += [edge[::-1] for edge in edges]
for sign in -1, 1:
    order = [start]
    while ways := [(sign * order.index(a), b) for a, b in edges if a in order and b not in order]:
        order.append(min(ways)[1])
    print(*order)
