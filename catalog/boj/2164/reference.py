"""From a power of two the last card stays, and each further card moves the answer by two."""
n = int(input())
power = 1 << (n.bit_length() - 1)
print(n if n == power else 2 * (n - power))
