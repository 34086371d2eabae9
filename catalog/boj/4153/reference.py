"""Tests the theorem of Pythagoras on the sorted sides."""
while (line := input()) != "0 0 0":
    a, b, c = sorted(map(int, line.split()))
    print("right" if a * a + b * b == c * c else "wrong")
