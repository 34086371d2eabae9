"""Sorts those who can attend by rank. O(n log n)."""


def solution(rank: list[int], attendance: list[bool]) -> int:
    present = [student for student, attends in enumerate(attendance) if attends]
    first, second, third = sorted(present, key=rank.__getitem__)[:3]
    return 10000 * first + 100 * second + third
