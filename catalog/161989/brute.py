"""Finds the fewest strokes for each prefix of the sections, trying every last stroke."""


def solution(n: int, m: int, section: list[int]) -> int:
    fewest = [0]
    for last, end in enumerate(section):
        fewest.append(1 + min(fewest[i] for i in range(last + 1) if end - section[i] < m))
    return fewest[-1]
