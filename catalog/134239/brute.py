"""Adds up the heights in each range, with half of the two at its ends."""


def solution(k: int, ranges: list[list[int]]) -> list[float]:
    heights = [k]
    while heights[-1] != 1:
        heights.append(3 * heights[-1] + 1 if heights[-1] % 2 else heights[-1] // 2)
    parts = [heights[a : max(0, len(heights) + b)] for a, b in ranges]
    return [sum(part) - (part[0] + part[-1]) / 2 if part else -1.0 for part in parts]
