"""Floods each estate."""
left = {(r, c) for r in range(int(input())) for c, cell in enumerate(input()) if cell == "1"}
sizes = []
while left:
    estate = [min(left)]
    left.remove(estate[0])
    for r, c in estate:
        near = left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        left -= near
        estate += near
    sizes.append(len(estate))
print(len(sizes), *sorted(sizes), sep="\n")
