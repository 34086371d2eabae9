"""Counts the items of two rows that are laid end to end."""

a, b = map(int, input().split())
print(len([*range(a), *range(b)]))
