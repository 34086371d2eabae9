"""Makes arrays whose mean is a whole number or a half."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    numbers = [random.randint(0, 900) for _ in range(min(size, 100))]
    while 2 * sum(numbers) % len(numbers):
        numbers[-1] += 1
    return [numbers]
