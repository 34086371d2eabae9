"""Tries every order of popping."""


def solution(a: list[int]) -> int:
    states = {(tuple(a), 0)}
    for _ in a[1:]:
        states = {
            (row[:at] + (kept,) + row[at + 2 :], used + cost)
            for row, used in states
            for at in range(len(row) - 1)
            for cost, kept in enumerate(sorted(row[at : at + 2]))
            if used + cost <= 1
        }
    return len({row for row, _ in states})
