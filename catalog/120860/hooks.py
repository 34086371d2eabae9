"""Makes a rectangle's corners in any order."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    limit = random.choice([3, 255])
    xs, ys = (random.sample(range(-limit, limit + 1), 2) for _ in range(2))
    return [random.sample([[x, y] for x in xs for y in ys], 4)]
