"""Rectangles whose sides cross, and two points of their outer border."""
from itertools import permutations
from random import Random


def is_one_piece(rectangle: list[list[int]]) -> bool:
    for axis in 0, 1:
        if len({value for each in rectangle for value in each[axis::2]}) < 2 * len(rectangle):
            return False
    for (a, b, c, d), (e, f, g, h) in permutations(rectangle, 2):
        if a < e and b < f and g < c and h < d:
            return False
    joined = rectangle[:1]
    for a, b, c, d in joined:
        met = [[e, f, g, h] for e, f, g, h in rectangle if a < g and e < c and b < h and f < d]
        joined += [each for each in met if each not in joined]
    return len(joined) == len(rectangle)


def outer_border(rectangle: list[list[int]]) -> list[complex]:
    """Walks anticlockwise from the leftmost corner, and turns right wherever a side allows it."""
    sides: set[complex] = set()
    for a, b, c, d in rectangle:
        sides.update(complex(x + 0.5, y) for x in range(a, c) for y in (b, d))
        sides.update(complex(x, y + 0.5) for x in (a, c) for y in range(b, d))
    walk, step = [complex(*min(rectangle)[:2])], 1 + 0j
    while (at := walk[-1] + step) != walk[0]:
        walk.append(at)
        step *= next(turn for turn in (-1j, 1, 1j) if at + step * turn / 2 in sides)
    return walk


def valid(rectangle: list[list[int]], x: int, y: int, item_x: int, item_y: int) -> bool:
    points = {complex(x, y), complex(item_x, item_y)}
    return is_one_piece(rectangle) and points.issubset(outer_border(rectangle))


def generate(random: Random, size: int) -> list[object]:
    count = random.randint(1, max(1, min(4, size // 3)))
    places = range(1, random.choice([2 * count + 1, 2 * count + 4, 51]))
    xs, ys = random.sample(places, 2 * count), random.sample(places, 2 * count)
    rectangle: list[list[int]] = []
    for at in range(0, 2 * count, 2):
        (left, right), (low, high) = sorted(xs[at : at + 2]), sorted(ys[at : at + 2])
        if is_one_piece(rectangle + [[left, low, right, high]]):
            rectangle.append([left, low, right, high])
    points = random.sample(outer_border(rectangle), 2)
    return [rectangle, *(int(value) for point in points for value in (point.real, point.imag))]
