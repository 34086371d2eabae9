"""A breadth-first search from each member counts its levels. O(n (n + m))."""
import sys

n, *ends = map(int, sys.stdin.read().split()[:-2])
near: list[set[int]] = [set() for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].add(b)
    near[b].add(a)
scores = {}
for member in range(1, n + 1):
    seen, level, score = {member}, {member}, -1
    while level:
        level = {other for each in level for other in near[each]} - seen
        seen |= level
        score += 1
    scores[member] = score
best = min(scores.values())
chairs = [member for member in scores if scores[member] == best]
print(best, len(chairs))
print(*chairs)
