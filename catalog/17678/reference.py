"""Fills the buses in order. If the last is full, one must come before its last passenger."""


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    waiting = sorted(60 * int(time[:2]) + int(time[3:]) for time in timetable)
    for departure in range(540, 540 + n * t, t):
        aboard = [arrival for arrival in waiting[:m] if arrival <= departure]
        del waiting[: len(aboard)]
    latest = aboard[-1] - 1 if len(aboard) == m else departure
    return f"{latest // 60:02}:{latest % 60:02}"
