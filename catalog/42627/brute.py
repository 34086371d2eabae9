"""Scans all the remaining jobs for the one that can start first, the shortest among those."""


def solution(jobs: list[list[int]]) -> int:
    remaining = list(jobs)
    now = total = 0
    while remaining:
        start, duration, requested = min((max(now, at), length, at) for at, length in remaining)
        remaining.remove([requested, duration])
        now = start + duration
        total += now - requested
    return total // len(jobs)
