"""Filters the numbers. O(n)."""
n, x = map(int, input().split())
numbers = list(map(int, input().split()))
print(*(number for number in numbers if number < x))
