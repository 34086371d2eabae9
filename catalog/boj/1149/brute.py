"""Tries every colouring."""
costs = [list(map(int, input().split())) for _ in range(int(input()))]
ways = [(-1, 0)]
for house in costs:
    ways = [(new, paid + house[new]) for old, paid in ways for new in range(3) if new != old]
print(min(paid for _, paid in ways))
