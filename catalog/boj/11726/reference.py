"""A tiling ends in one upright domino or two flat ones. O(n)."""
shorter, ways = 1, 1
for _ in range(int(input()) - 1):
    shorter, ways = ways, shorter + ways
print(ways % 10007)
