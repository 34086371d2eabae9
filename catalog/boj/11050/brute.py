"""Counts the subsets of that size."""
n, k = map(int, input().split())
print(sum(mask.bit_count() == k for mask in range(2**n)))
