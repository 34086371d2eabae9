"""Tries each place to part, with Dijkstra's distances from the start and both homes."""
from heapq import heappop, heappush


def costs_from(start: int, roads: list[list[tuple[int, int]]]) -> dict[int, int]:
    costs = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, place = heappop(heap)
        if cost > costs[place]:
            continue
        for to, fare in roads[place]:
            if to not in costs or cost + fare < costs[to]:
                costs[to] = cost + fare
                heappush(heap, (cost + fare, to))
    return costs


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for one, other, fare in fares:
        roads[one].append((other, fare))
        roads[other].append((one, fare))
    shared, to_a, to_b = (costs_from(start, roads) for start in (s, a, b))
    if a not in shared or b not in shared:
        return -1
    return min(shared[place] + to_a[place] + to_b[place] for place in shared)
