"""Appends zeros until the length has one set bit."""


def solution(arr: list[int]) -> list[int]:
    while bin(len(arr)).count("1") > 1:
        arr.append(0)
    return arr
