"""Lists the points visited, then the unordered pairs of successive ones."""

STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs: str) -> int:
    trail = [(0, 0)]
    for direction in dirs:
        x, y = (at + step for at, step in zip(trail[-1], STEPS[direction]))
        if -5 <= x <= 5 and -5 <= y <= 5:
            trail.append((x, y))
    return len({frozenset(ends) for ends in zip(trail, trail[1:])})
