"""A pile wins if some move leaves one that loses."""
wins = [False]
for n in range(1, int(input()) + 1):
    wins.append(any(not wins[n - taken] for taken in (1, 3) if taken <= n))
print("SK" if wins[-1] else "CY")
