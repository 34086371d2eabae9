"""A random order gets stuck at once, so these can be loaded whole, or until one swap."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 10**6)
    load_chance = random.choice([0.02, 0.3, 0.5, 0.5, 0.9])
    order = []
    stack = []
    for box in range(1, count + 1):
        stack.append(box)
        while stack and random.random() < load_chance:
            order.append(stack.pop())
    order += reversed(stack)

    if random.random() < 0.7:
        first = random.randrange(count)
        second = random.choice([min(first + 1, count - 1), random.randrange(count)])
        order[first], order[second] = order[second], order[first]
    return [order]
