"""Sorts the subsets that have the right size."""
n, m = map(int, input().split())
for row in sorted([bit + 1 for bit in range(n) if mask >> bit & 1] for mask in range(2**n)):
    if len(row) == m:
        print(*row)
