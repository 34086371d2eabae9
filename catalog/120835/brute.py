"""Counts those who are at least as urgent."""


def solution(emergency: list[int]) -> list[int]:
    return [sum(other >= value for other in emergency) for value in emergency]
