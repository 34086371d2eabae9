"""Takes each run of halvings at once, and applies the limit at the end."""


def solution(num: int) -> int:
    steps = 0
    while True:
        zeros = (num & -num).bit_length() - 1
        num, steps = num >> zeros, steps + zeros
        if num == 1:
            return steps if steps <= 500 else -1
        num, steps = 3 * num + 1, steps + 1
