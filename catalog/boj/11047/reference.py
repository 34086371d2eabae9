"""Takes as many of the largest coin as fit, as each coin divides the next. O(n)."""
n, left = map(int, input().split())
coins = [int(input()) for _ in range(n)]
count = 0
for coin in reversed(coins):
    count += left // coin
    left %= coin
print(count)
