"""Finds the first count of crossings that leaves too wide a gap."""


def solution(stones: list[int], k: int) -> int:
    return min(
        crossed
        for crossed in stones
        if "_" * k in "".join("o" if stone > crossed else "_" for stone in stones)
    )
