"""Each carry takes nine off the sum."""


def solution(n: int) -> int:
    return n - 9 * sum(n // int("1" + "0" * zeros) for zeros in range(1, 7))
