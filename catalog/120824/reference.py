"""Sums the remainders. O(n)."""


def solution(num_list: list[int]) -> list[int]:
    odd = sum(number % 2 for number in num_list)
    return [len(num_list) - odd, odd]
