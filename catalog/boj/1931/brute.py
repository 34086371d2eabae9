"""Finds the longest chain that ends with each meeting."""
chains: list[tuple[int, int]] = []
for start, end in sorted(list(map(int, input().split())) for _ in range(int(input()))):
    chains.append((1 + max((held for held, free in chains if free <= start), default=0), end))
print(max(chains)[0])
