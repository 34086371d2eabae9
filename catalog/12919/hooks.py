"""Puts Kim among names that look like it."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    names = random.choices(["Lee", "Park", "kim", "Kimura", "Ki"], k=min(size, 1000))
    names[random.randrange(len(names))] = "Kim"
    return [names]
