"""Counts the numbers by their last digit."""
counts = [1] * 10
for _ in range(int(input()) - 1):
    counts = [sum(counts[: last + 1]) for last in range(10)]
print(sum(counts) % 10007)
