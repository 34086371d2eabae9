"""Takes each part by arithmetic."""


def solution(int_strs: list[str], k: int, start: int, length: int) -> list[int]:
    values = [int(text) // 10 ** (len(text) - start - length) % 10**length for text in int_strs]
    return list(filter(k.__lt__, values))
