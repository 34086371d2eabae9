# The quicksort puts all keys equal to the pivot on one side, so it is quadratic on equal weights.
import random


def quicksort(a):
    ranges = [(0, len(a) - 1)]
    while ranges:
        lo, hi = ranges.pop()
        if lo >= hi:
            continue
        p = random.randint(lo, hi)
        a[p], a[hi] = a[hi], a[p]
        pivot, i = a[hi], lo
        for j in range(lo, hi):
            if a[j] < pivot:
                a[i], a[j] = a[j], a[i]
                i += 1
        a[i], a[hi] = a[hi], a[i]
        ranges += [(lo, i - 1), (i + 1, hi)]


def solution(weights):
    quicksort(weights)
    seen = [0] * 1001
    pairs = 0
    for w in weights:
        for a, b in ((1, 1), (1, 2), (2, 3), (3, 4)):
            if w * a % b == 0:
                pairs += seen[w * a // b]
        seen[w] += 1
    return pairs
