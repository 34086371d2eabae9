"""Tries every facing of every camera, and crosses out what each sees."""

from itertools import product

TURNS: list[list[complex]] = [[], [1], [1, -1], [1, 1j], [1, 1j, -1], [1, 1j, -1, -1j]]
n, m = map(int, input().split())
room = {complex(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
cameras = [cell for cell in room if 1 <= room[cell] <= 5]
fewest = n * m
for facings in product(TURNS[5], repeat=len(cameras)):
    blind = {cell for cell in room if room[cell] == 0}
    for camera, facing in zip(cameras, facings):
        for turn in TURNS[room[camera]]:
            cell = camera
            while cell in room and room[cell] != 6:
                blind.discard(cell)
                cell += facing * turn
    fewest = min(fewest, len(blind))
print(fewest)
