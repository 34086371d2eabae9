"""Divides the product by the greatest common divisor."""
from math import gcd

for _ in range(int(input())):
    a, b = map(int, input().split())
    print(a * b // gcd(a, b))
