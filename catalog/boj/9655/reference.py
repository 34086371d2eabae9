"""Each move changes the parity of the pile."""
n = int(input())
print("SK" if n % 2 == 1 else "CY")
