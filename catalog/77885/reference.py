"""Sets the lowest zero, and clears the one below it if there is one. O(n)."""


def solution(numbers: list[int]) -> list[int]:
    zeros = [~number & (number + 1) for number in numbers]
    return [number + zero - zero // 2 for number, zero in zip(numbers, zeros)]
