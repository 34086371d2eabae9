"""Steps to the box above, which mirrors this one at the end of its layer. O(n / w)."""


def solution(n: int, w: int, num: int) -> int:
    lifted = 0
    while num <= n:
        num += 2 * (-num % w) + 1
        lifted += 1
    return lifted
