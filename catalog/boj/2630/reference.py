"""Cuts each square of two colours into four. O(n^2 log n)."""
n = int(input())
rows = [input().replace(" ", "") for _ in range(n)]
pieces = [0, 0]
squares = [(0, 0, n)]
for top, left, side in squares:
    colours = set("".join(row[left : left + side] for row in rows[top : top + side]))
    if len(colours) == 1:
        pieces[int(colours.pop())] += 1
    else:
        half = side // 2
        squares += [(top + r, left + c, half) for r in (0, half) for c in (0, half)]
print(*pieces, sep="\n")
