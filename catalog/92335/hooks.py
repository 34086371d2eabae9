"""Numbers with few zeros in their base: a random one hardly ever has a long run."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    base = random.choice([3, random.randint(3, 10)])
    zeros = random.choice([0.0, 0.0, 0.2])
    n = random.randrange(1, base)
    for _ in range(min(size - 1, 12)):
        longer = n * base + (0 if random.random() < zeros else random.randrange(1, base))
        if longer > 1_000_000:
            break
        n = longer
    return [n, base]
