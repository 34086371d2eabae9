"""Dijkstra's algorithm, with no cap on the skills."""
from heapq import heappop, heappush


def solution(alp: int, cop: int, problems: list[list[int]]) -> int:
    heap = [(0, alp, cop)]
    done = set()
    while True:
        time, a, c = heappop(heap)
        if (a, c) in done:
            continue
        done.add((a, c))
        solvable = [problem[2:] for problem in problems if a >= problem[0] and c >= problem[1]]
        if len(solvable) == len(problems):
            return time
        for more_a, more_c, cost in solvable + [[1, 0, 1], [0, 1, 1]]:
            heappush(heap, (time + cost, a + more_a, c + more_c))
