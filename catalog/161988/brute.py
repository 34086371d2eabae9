"""Adds up every part."""


def solution(sequence: list[int]) -> int:
    return max(
        abs(sum(sequence[start:end:2]) - sum(sequence[start + 1 : end : 2]))
        for end in range(len(sequence) + 1)
        for start in range(end)
    )
