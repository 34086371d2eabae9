"""Interleaves the bits of the row and the column. O(n)."""
n, r, c = map(int, input().split())
print(sum((2 * (r >> bit & 1) + (c >> bit & 1)) * 4**bit for bit in range(n)))
