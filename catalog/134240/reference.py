"""Builds one half and mirrors it. O(output)."""


def solution(food: list[int]) -> str:
    half = "".join(str(kind) * (amount // 2) for kind, amount in enumerate(food))
    return half + "0" + half[::-1]
