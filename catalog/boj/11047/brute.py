"""Starts with coins of 1, and changes them up one kind at a time."""
n, held = map(int, input().split())
coins = [int(input()) for _ in range(n)]
kept = 0
for small, large in zip(coins, coins[1:]):
    held, rest = divmod(held, large // small)
    kept += rest
print(kept + held)
