"""A random k is seldom the sum of a run, so k is taken from one."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    length = min(max(size, 5), 10**6)
    largest = random.choice([2, 5, 20, 1000])
    smallest = random.choice([1, 1, random.randint(1, largest)])
    sequence = sorted(random.choices(range(smallest, largest + 1), k=length))
    run = random.choice([1, 2, 3, length, random.randint(1, length), random.randint(1, length)])
    first = random.choice([0, length - run, random.randint(0, length - run)])
    k = sum(sequence[first : first + run])
    return [sequence, k if k >= 5 else sum(sequence[-5:])]
