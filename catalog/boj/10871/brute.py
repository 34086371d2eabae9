"""Removes every value from the bound on, the greatest first."""
n, x = map(int, input().split())
numbers = list(map(int, input().split()))
while max(numbers) >= x:
    numbers.remove(max(numbers))
print(*numbers)
