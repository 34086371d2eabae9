"""Looks for each possible value in turn."""
numbers = {int(input()) for _ in range(int(input()))}
print(*(value for value in range(-1000, 1001) if value in numbers), sep="\n")
