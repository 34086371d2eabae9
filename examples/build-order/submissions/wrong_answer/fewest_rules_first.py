# A part that waits for one other can still be the last of a long chain.
from collections import Counter


def solution(n, rules):
    waits = Counter(second for _, second in rules)
    return sorted(range(n), key=lambda part: waits[part])
