"""The best run that ends here starts just after the lowest prefix sum so far. O(n)."""


def solution(a: list[int]) -> int:
    best = a[0]
    total = lowest = 0
    for item in a:
        total += item
        best = max(best, total - lowest)
        lowest = min(lowest, total)
    return best
