"""Keeps each set of watched cells that the cameras so far can make, as a bit mask. O(4^cameras)."""
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TURNS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}
n, m = map(int, input().split())
room = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}


def ray(r: int, c: int, direction: int) -> int:
    down, right = STEPS[direction % 4]
    cells = 0
    while room.get((r, c), 6) != 6:
        cells |= (room[r, c] == 0) << (r * m + c)
        r, c = r + down, c + right
    return cells


watched = {0}
for (r, c), kind in room.items():
    if kind in TURNS:
        views = {sum(ray(r, c, facing + turn) for turn in TURNS[kind]) for facing in range(4)}
        watched = {cells | view for cells in watched for view in views}
print(list(room.values()).count(0) - max(cells.bit_count() for cells in watched))
