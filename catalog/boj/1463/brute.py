"""Breadth-first search."""
front = {int(input())}
steps = 0
while 1 not in front:
    front = {n - 1 for n in front} | {n // d for n in front for d in (2, 3) if n % d == 0}
    steps += 1
print(steps)
