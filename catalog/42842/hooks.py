"""Two random counts almost never make a carpet, so they are taken from one."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    longest = min(size + 7, 2502)
    width_plus_height = random.choice([longest, random.randint(6, longest)])
    tallest = width_plus_height // 2
    height = random.choice([3, tallest, random.randint(3, tallest), random.randint(3, tallest)])
    width = width_plus_height - height
    yellow = (width - 2) * (height - 2)
    return [width * height - yellow, yellow]
