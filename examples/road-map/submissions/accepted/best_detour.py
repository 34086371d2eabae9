def solution(distance):
    n = len(distance)
    roads = 0
    for a in range(n):
        for b in range(a + 1, n):
            detour = float("inf")
            for via in range(n):
                if via != a and via != b:
                    detour = min(detour, distance[a][via] + distance[via][b])
            if detour > distance[a][b]:
                roads += 1
    return roads
