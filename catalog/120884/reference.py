"""Each free chicken uses up nine coupons, and one always remains. O(1)."""


def solution(chicken: int) -> int:
    return max(chicken - 1, 0) // 9
