"""Keeps the least last item for each length. O(n log n)."""
from bisect import bisect_left

input()
ends: list[int] = []
for number in map(int, input().split()):
    at = bisect_left(ends, number)
    ends[at : at + 1] = [number]
print(len(ends))
