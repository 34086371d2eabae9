"""Compares each request with every meeting that has been granted."""


def solution(rooms: list[str], requests: list[list[str]]) -> list[str]:
    granted: list[tuple[str, str, str]] = []
    turned_away = []
    for team, room, start, end in sorted(requests, key=lambda request: (request[2], request[0])):
        if any(room == where and start < until and since < end for where, since, until in granted):
            turned_away.append(team)
        else:
            granted.append((room, start, end))
    return turned_away
