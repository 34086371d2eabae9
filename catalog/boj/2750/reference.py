"""Sorts with the library. O(n log n)."""
numbers = [int(input()) for _ in range(int(input()))]
print(*sorted(numbers), sep="\n")
