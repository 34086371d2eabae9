# The search walks every complete route and keeps the smallest, instead of stopping at the first.
import sys
from collections import defaultdict

sys.setrecursionlimit(100000)


def solution(tickets):
    flights = defaultdict(list)
    for i, (a, b) in enumerate(tickets):
        flights[a].append((b, i))
    used = [False] * len(tickets)
    route = ["ICN"]
    best = None

    def walk(here):
        nonlocal best
        if len(route) == len(tickets) + 1:
            if best is None or route < best:
                best = route[:]
            return
        for there, i in flights[here]:
            if not used[i]:
                used[i] = True
                route.append(there)
                walk(there)
                route.pop()
                used[i] = False

    walk("ICN")
    return best
