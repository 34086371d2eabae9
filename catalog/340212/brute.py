"""Lowers the level from the highest, for as long as the time allows."""


def solution(diffs: list[int], times: list[int], limit: int) -> int:
    spare = limit - sum(times)
    for level in range(max(diffs), 1, -1):
        spare -= sum(times[i - 1] + times[i] for i, diff in enumerate(diffs) if diff >= level)
        if spare < 0:
            return level
    return 1
