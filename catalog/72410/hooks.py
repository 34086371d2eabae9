"""Makes names with many dots, and signs between them."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    symbols = "....aZ7-_" + "".join(random.choices("~!@#$%^&*()=+[{]}:?,<>/", k=3))
    return ["".join(random.choices(symbols, k=min(size, 1000)))]
