"""Takes the greater value. O(1)."""


def solution(a: int, b: int) -> int:
    return max(int(f"{a}{b}"), 2 * a * b)
