"""Tests a whole level at once: each of its ones needs a one as its parent. O(n)."""


def is_tree(number: int) -> bool:
    for level in range(number.bit_length().bit_length() - 1):
        step = 1 << level
        parents = number & PARENTS[level]
        if number & CHILDREN[level] & ~(parents << step | parents >> step):
            return False
    return True


# A node's level is the number of times that 2 divides its place, counted from 1.
CHILDREN = [
    sum(1 << at for at in range(2**level - 1, 63, 2 ** (level + 1))) for level in range(6)
]
PARENTS = CHILDREN[1:]


def solution(numbers: list[int]) -> list[int]:
    return [int(is_tree(number)) for number in numbers]
