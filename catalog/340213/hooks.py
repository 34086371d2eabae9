"""Keeps the times close together, so that the commands reach them."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    unit = random.choice([1, 5, 10])
    length = random.randint(1, random.choice([12, 30, 359]))
    times = [length, random.randint(0, length), *sorted(random.sample(range(length + 1), 2))]
    clocks = [f"{time * unit // 60:02}:{time * unit % 60:02}" for time in times]
    return [*clocks, random.choices(["prev", "next"], k=min(size, 100))]
