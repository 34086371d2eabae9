"""Tries the multiples of the first number."""
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(next(multiple for multiple in range(a, a * b + 1, a) if multiple % b == 0))
