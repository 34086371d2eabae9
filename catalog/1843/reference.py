"""Keeps the best sum for each depth of open brackets after a minus. Two are enough. O(n)."""


def solution(arr: list[str]) -> int:
    impossible = -(10**9)
    outside, once, twice = int(arr[0]), impossible, impossible
    for sign, number in zip(arr[1::2], map(int, arr[2::2])):
        if sign == "+":
            outside, once, twice = outside + number, once - number, twice + number
        else:
            once, twice = outside - number, once + number
            outside = impossible
        # A bracket may close after any number.
        once = max(once, twice)
        outside = max(outside, once)
    return outside
