"""Sweeps by falling first score, with the best second score so far. O(n log n)."""


def solution(scores: list[list[int]]) -> int:
    own_first, own_second = scores[0]
    if any(first > own_first and second > own_second for first, second in scores):
        return -1
    ahead = [
        (-first, second) for first, second in scores if first + second > own_first + own_second
    ]
    rank, best = 1, 0
    for _, second in sorted(ahead):
        if second >= best:
            rank += 1
            best = second
    return rank
