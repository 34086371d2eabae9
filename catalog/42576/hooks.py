"""The finishers are the starters but one, in another order, often with namesakes among them."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 100_000)
    letters = random.choice(["ab", ascii_lowercase, ascii_lowercase])
    longest = random.choice([2, 8, 20])
    names = random.choice([count, random.randint(1, count), min(count, 3)])
    starters = [
        "".join(random.choices(letters, k=random.randint(1, longest))) for _ in range(names)
    ]
    starters += random.choices(starters, k=count - names)
    random.shuffle(starters)
    finishers = random.sample(starters, count)
    finishers.remove(random.choice([min(starters), max(starters), starters[-1], finishers[0]]))
    return [starters, finishers]
