"""Extends every possible route by one flight at a time, and takes the least complete one."""

from collections import Counter


def solution(tickets: list[list[str]]) -> list[str]:
    stock = Counter((origin, destination) for origin, destination in tickets)
    routes = [["ICN"]]
    for _ in tickets:
        routes = [
            route + [destination]
            for route in routes
            for origin, destination in stock - Counter(zip(route, route[1:]))
            if origin == route[-1]
        ]
    return min(routes)
