"""Trades coupons in rounds."""


def solution(chicken: int) -> int:
    free = 0
    while chicken >= 10:
        traded, left = divmod(chicken, 10)
        free, chicken = free + traded, traded + left
    return free
