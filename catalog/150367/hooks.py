"""The numbers of real trees, some with one bit changed."""
from random import Random


def tree(random: Random, nodes: int) -> int:
    if nodes == 0 or random.random() < 0.25:
        return 0
    half = nodes // 2
    return (2 * tree(random, half) + 1) << half | tree(random, half)


def generate(random: Random, size: int) -> list[object]:
    numbers = []
    for _ in range(max(1, min(size // 4, 10**4))):
        nodes = random.choice([3, 7, 15, 31, 63])
        number = tree(random, nodes) ^ (random.random() < 0.4) << random.randrange(nodes)
        numbers.append(number % 2**49 or 1)
    return [numbers]
