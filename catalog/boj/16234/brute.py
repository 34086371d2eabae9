"""Merges the sets of countries along each open border."""
n, low, high = map(int, input().split())
people = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
borders = [((r, c), to) for r, c in people for to in ((r + 1, c), (r, c + 1)) if to in people]
days = 0
while opened := [(a, b) for a, b in borders if low <= abs(people[a] - people[b]) <= high]:
    unions = {cell: {cell} for cell in people}
    for a, b in opened:
        merged = unions[a] | unions[b]
        unions.update(dict.fromkeys(merged, merged))
    people = {cell: sum(people[at] for at in group) // len(group) for cell, group in unions.items()}
    days += 1
print(days)
