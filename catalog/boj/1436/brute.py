"""Tests each number in turn."""
left = int(input())
number = 0
while left:
    number += 1
    left -= "666" in str(number)
print(number)
