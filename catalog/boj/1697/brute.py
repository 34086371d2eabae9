"""Breadth-first search."""
n, k = map(int, input().split())
front, seen, seconds = {n}, {n}, 0
while k not in front:
    front = {to for at in front for to in (at - 1, at + 1, 2 * at) if 0 <= to <= 2 * max(n, k)}
    front -= seen
    seen |= front
    seconds += 1
print(seconds)
