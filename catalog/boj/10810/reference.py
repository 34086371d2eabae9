"""Overwrites each range. O(n m)."""
n, m = map(int, input().split())
baskets = [0] * n
for _ in range(m):
    first, last, ball = map(int, input().split())
    for at in range(first - 1, last):
        baskets[at] = ball
print(*baskets)
