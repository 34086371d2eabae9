"""Lists the range. O(n)."""


def solution(start_num: int, end_num: int) -> list[int]:
    return list(range(start_num, end_num + 1))
