"""Counts the items of two rows that are laid end to end."""
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(len([*range(a), *range(b)]))
