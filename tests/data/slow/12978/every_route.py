# Enters a village again at an equal time. Exponential if many routes take equally long.
def solution(N, road, K):
    roads = [[] for _ in range(N + 1)]
    for a, b, time in road:
        roads[a].append((time, b))
        roads[b].append((time, a))
    for each in roads:
        each.sort()
    best = {}

    def walk(village, elapsed):
        best[village] = elapsed
        for time, other in roads[village]:
            if elapsed + time <= best.get(other, K):
                walk(other, elapsed + time)

    walk(1, 0)
    return len(best)
