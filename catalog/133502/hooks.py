"""Puts burgers inside one another, with a few stray layers."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    layers: list[int] = []
    for _ in range(max(1, min(size, 10**6) // 4)):
        at = len(layers) - random.randint(0, min(len(layers), 6))
        layers[at:at] = [1, 2, 3, 1] if random.random() < 0.85 else [random.randint(1, 3)]
    return [layers]
