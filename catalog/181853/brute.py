"""Removes the greatest item until five remain."""


def solution(num_list: list[int]) -> list[int]:
    while len(num_list) > 5:
        num_list.remove(max(num_list))
    return [value for value in range(101) for _ in range(num_list.count(value))]
