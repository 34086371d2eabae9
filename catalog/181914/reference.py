"""Takes the remainder of the sum of the digits. O(n)."""


def solution(number: str) -> int:
    return sum(map(int, number)) % 9
