"""Takes in one number at a time."""
from math import gcd


def solution(arr: list[int]) -> int:
    multiple = 1
    for number in arr:
        multiple *= number // gcd(multiple, number)
    return multiple
