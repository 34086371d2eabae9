"""Removes balloons from a list, and moves by a remainder. O(n^2)."""
input()
balloons = list(enumerate(map(int, input().split()), 1))
at = 0
while balloons:
    at %= len(balloons)
    number, move = balloons.pop(at)
    print(number, end=" ")
    at += move - 1 if move > 0 else move
