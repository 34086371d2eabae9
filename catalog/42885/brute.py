"""Finds the most pairs that fit: the 2k lightest people, matched from the outside in."""


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    return len(weights) - max(
        pairs
        for pairs in range(len(weights) // 2 + 1)
        if all(weights[at] + weights[2 * pairs - 1 - at] <= limit for at in range(pairs))
    )
