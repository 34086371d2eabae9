"""Skips whole quarters until one cell is left."""
n, r, c = map(int, input().split())
side, skipped = 2**n, 0
while side := side // 2:
    if r >= side:
        r, skipped = r - side, skipped + 2 * side * side
    if c >= side:
        c, skipped = c - side, skipped + side * side
print(skipped)
