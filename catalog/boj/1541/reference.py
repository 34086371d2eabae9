"""Everything after the first minus can be subtracted. O(n)."""
sums = [sum(map(int, part.split("+"))) for part in input().split("-")]
print(sums[0] - sum(sums[1:]))
