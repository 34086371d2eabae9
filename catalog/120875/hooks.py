"""Makes two parallel segments, with their ends in any order."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    dx, dy = random.randint(1, 10), random.choice([1, -1]) * random.randint(1, 10)
    dots = []
    for _ in range(2):
        x, y, steps = random.randint(0, 70), random.randint(30, 70), random.randint(1, 3)
        dots += [[x, y], [x + steps * dx, y + steps * dy]]
    random.shuffle(dots)
    return [dots]
