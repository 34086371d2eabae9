"""Right triangles, and some that are one off."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    triangles = []
    for _ in range(max(1, min(size // 3, 100))):
        p = random.randint(2, random.choice([4, 120]))
        q = random.randint(1, p - 1)
        scale = random.choice([1, random.randint(1, 29998 // (p * p + q * q))])
        sides = [scale * side for side in (p * p - q * q, 2 * p * q, p * p + q * q)]
        sides[random.randrange(3)] += random.random() < 0.3
        triangles.append(random.sample(sides, 3))
    return [len(triangles), *map(list, zip(*triangles))]
