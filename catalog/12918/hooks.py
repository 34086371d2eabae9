"""Makes digits, at times with one letter that a parser of numbers may accept."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    symbols = random.choices("0123456789", k=random.choice([4, 6, random.randint(1, 8)]))
    if random.random() < 0.5:
        symbols[random.randrange(len(symbols))] = random.choice("eExbdfLaZ")
    return ["".join(symbols)]
