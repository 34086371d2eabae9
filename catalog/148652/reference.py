"""Counts the ones of a prefix, one digit of base 5 at a time. O(n)."""


def ones_in_prefix(level: int, length: int) -> int:
    if level == 0:
        return length
    parts, rest = divmod(length, 5 ** (level - 1))
    whole: int = (parts - (parts > 2)) << 2 * (level - 1)
    return whole + (0 if parts == 2 else ones_in_prefix(level - 1, rest))


def solution(n: int, l: int, r: int) -> int:  # noqa: E741
    return ones_in_prefix(n, r) - ones_in_prefix(n, l - 1)
