"""Follows the sequence, whose values pass 2^31. O(500)."""


def solution(num: int) -> int:
    for steps in range(501):
        if num == 1:
            return steps
        num = 3 * num + 1 if num % 2 else num // 2
    return -1
