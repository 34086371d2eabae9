"""Takes the meeting that ends first, and of those the one that starts first. O(n log n)."""
import sys

times = list(map(int, sys.stdin.read().split()[1:]))
meetings = sorted(zip(times[1::2], times[::2]))
free = held = 0
for end, start in meetings:
    if start >= free:
        free = end
        held += 1
print(held)
