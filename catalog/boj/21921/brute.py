"""Adds up each period."""
n, x = map(int, input().split())
visits = list(map(int, input().split()))
totals = sorted(sum(visits[start : start + x]) for start in range(n - x + 1))
if any(visits):
    print(totals[-1], len(totals) - totals.index(totals[-1]), sep="\n")
else:
    print("SAD")
