"""Makes tickets with any number of hits and of unknown numbers."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    numbers = random.sample(range(1, 46), 12)
    misses, unknown = random.randint(0, 6), random.randint(0, 6)
    ticket = [0] * unknown + random.sample(numbers[misses : misses + 6], 6 - unknown)
    return [random.sample(ticket, 6), numbers[:6]]
