# Goes through all edges until no distance changes. Quadratic on a long path.
def solution(n, edge):
    distance = [n] * (n + 1)
    distance[1] = 0
    changed = True
    while changed:
        changed = False
        for a, b in edge:
            if abs(distance[a] - distance[b]) > 1:
                distance[a if distance[a] > distance[b] else b] = min(distance[a], distance[b]) + 1
                changed = True
    return distance[1:].count(max(distance[1:]))
