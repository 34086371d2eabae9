"""Each step removes one binary digit. O(n)."""


def solution(num_list: list[int]) -> int:
    return sum(number.bit_length() - 1 for number in num_list)
