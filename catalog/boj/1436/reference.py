"""Walks through the thousands, in each of which the first digits decide which endings count."""
n = int(input())
found: list[int] = []
for head in range(3000):
    digits = str(head)
    sixes = 3 if "666" in digits else len(digits) - len(digits.rstrip("6"))
    first = 1000 * head + 666 // 10**sixes * 10**sixes
    found += range(first, first + 10**sixes)
print(found[n - 1])
