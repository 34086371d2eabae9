"""Looks for a value that is more frequent than each other one."""


def solution(array: list[int]) -> int:
    for value in array:
        if all(array.count(value) > array.count(other) for other in set(array) - {value}):
            return value
    return -1
