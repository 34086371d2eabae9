"""Counts each number in a list."""
input()
numbers = list(map(int, input().split()))
input()
for word in input().split():
    print(min(1, numbers.count(int(word))))
