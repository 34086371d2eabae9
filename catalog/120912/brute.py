"""Takes the digits by arithmetic."""


def solution(array: list[int]) -> int:
    return sum(number // 10**place % 10 == 7 for number in array for place in range(6))
