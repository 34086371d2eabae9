"""Adds the two halves of one flat list."""
import sys

n, m, *items = map(int, sys.stdin.read().split())
for at in range(n * m):
    print(items[at] + items[at + n * m], end=" " if (at + 1) % m else "\n")
