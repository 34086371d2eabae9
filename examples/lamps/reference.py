"""A move switches one lamp of each remainder modulo k, so those must agree in parity. O(n)."""


def solution(lamps: list[bool], k: int) -> bool:
    parities = {sum(lamps[first::k]) % 2 for first in range(k)}
    return len(parities) == 1
