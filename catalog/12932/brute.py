"""Takes digits off the end."""


def solution(n: int) -> list[int]:
    digits = []
    while n:
        n, digit = divmod(n, 10)
        digits.append(digit)
    return digits
