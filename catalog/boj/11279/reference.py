"""A heap of the negated numbers. O(n log n)."""
import sys
from heapq import heappop, heappush

heap: list[int] = []
taken = []
for x in map(int, sys.stdin.read().split()[1:]):
    if x:
        heappush(heap, -x)
    else:
        taken.append(-heappop(heap) if heap else 0)
print("\n".join(map(str, taken)))
