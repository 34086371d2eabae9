"""Keeps the least cost for each colour of the latest house. O(n)."""
red = green = blue = 0
for _ in range(int(input())):
    r, g, b = map(int, input().split())
    red, green, blue = r + min(green, blue), g + min(red, blue), b + min(red, green)
print(min(red, green, blue))
