"""A heap of keys: twice the absolute value, plus one for a positive number. O(n log n)."""
import sys
from heapq import heappop, heappush

heap: list[int] = []
taken = []
for x in map(int, sys.stdin.read().split()[1:]):
    if x:
        heappush(heap, 2 * abs(x) + (x > 0))
    else:
        size, positive = divmod(heappop(heap) if heap else 0, 2)
        taken.append(size if positive else -size)
print("\n".join(map(str, taken)))
