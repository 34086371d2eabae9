"""Floods from each cell of land, with the whole map as the bits of one number."""
n, m = map(int, input().split())
width = m + 1
text = "".join(input() + "W" for _ in range(n))
land = int(text.replace("L", "1").replace("W", "0"), 2)
longest = 0
for start in range(n * width):
    front = land & (1 << start)
    left = land ^ front
    steps = 0
    while front := (front << 1 | front >> 1 | front << width | front >> width) & left:
        left ^= front
        steps += 1
    longest = max(longest, steps)
print(longest)
