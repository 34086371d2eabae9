"""Starts from single cells. Each larger square of one colour replaces four pieces with one."""
n = int(input())
rows = [input().split() for _ in range(n)]
for colour in "01":
    whole = {(r, c) for r in range(n) for c in range(n) if rows[r][c] == colour}
    pieces = len(whole)
    while whole:
        parents = [(r // 2, c // 2) for r, c in whole]
        whole = {parent for parent in parents if parents.count(parent) == 4}
        pieces -= 3 * len(whole)
    print(pieces)
