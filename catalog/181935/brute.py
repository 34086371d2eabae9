"""Uses the closed forms."""


def solution(n: int) -> int:
    return (n + 1) ** 2 // 4 if n % 2 else n * (n + 1) * (n + 2) // 6
