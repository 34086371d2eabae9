"""Builds one number for each parity. O(n)."""


def solution(num_list: list[int]) -> int:
    numbers = [0, 0]
    for digit in num_list:
        numbers[digit % 2] = 10 * numbers[digit % 2] + digit
    return sum(numbers)
