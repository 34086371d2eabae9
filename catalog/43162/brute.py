"""Closes the links transitively, and counts the different rows."""


def solution(n: int, computers: list[list[int]]) -> int:
    reach = [{other for other in range(n) if row[other]} for row in computers]
    for middle in range(n):
        for reached in reach:
            if middle in reached:
                reached |= reach[middle]
    return len({frozenset(reached) for reached in reach})
