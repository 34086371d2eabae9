"""Keeps the numbers on a stack. O(k)."""
import sys

kept: list[int] = []
for x in map(int, sys.stdin.read().split()[1:]):
    if x:
        kept.append(x)
    else:
        kept.pop()
print(sum(kept))
