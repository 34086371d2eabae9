"""Finds the greatest number, and then its place."""
numbers = [int(input()) for _ in range(9)]
greatest = max(numbers)
print(greatest)
print(numbers.index(greatest) + 1)
