"""Lists the places that match."""


def solution(num: int, k: int) -> int:
    return min((at for at, digit in enumerate(str(num), 1) if int(digit) == k), default=-1)
