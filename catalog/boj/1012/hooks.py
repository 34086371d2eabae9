"""Fields that are planted to a chosen density."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    side = min(50, int(size**0.5) + 1)
    tests = []
    for _ in range(random.randint(1, 5 if size > 20 else 2)):
        m, n = (random.randint(max(1, side - 3), side) for _ in range(2))
        k = max(1, int(m * n * random.choice([0.3, 0.5, 0.6, 0.7, 1])))
        tests.append([m, n, k, random.sample([[x, y] for x in range(m) for y in range(n)], k)])
    return [len(tests), *map(list, zip(*tests))]
