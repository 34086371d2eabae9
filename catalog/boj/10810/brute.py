"""Finds the last range that holds each basket."""
n, m = map(int, input().split())
moves = [list(map(int, input().split())) for _ in range(m)][::-1]
for at in range(1, n + 1):
    print(next((ball for first, last, ball in moves if first <= at <= last), 0), end=" ")
