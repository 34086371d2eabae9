"""Adds up each range."""
n, m = map(int, input().split())
numbers = list(map(int, input().split()))
for _ in range(m):
    first, last = map(int, input().split())
    print(sum(numbers[first - 1 : last]))
