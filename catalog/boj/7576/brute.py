"""Looks at every unripe tomato on each day."""
m, n = map(int, input().split())
box = {complex(r, c): word for r in range(n) for c, word in enumerate(input().split())}
days = 0
while ripening := [
    cell
    for cell in box
    if box[cell] == "0" and any(box.get(cell + step) == "1" for step in (1, -1, 1j, -1j))
]:
    box.update(dict.fromkeys(ripening, "1"))
    days += 1
print(-1 if "0" in box.values() else days)
