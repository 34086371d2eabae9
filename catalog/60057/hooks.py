"""Random letters do not compress, so these strings are runs of repeated blocks."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    length = min(size, 1000)
    letters = random.sample(ascii_lowercase, random.choice([2, 3, 26]))
    width = random.randint(1, max(1, length // random.choice([2, 10, 100])))
    text = random.choice(letters) if random.random() < 0.1 else ""
    while len(text) < length:
        block = "".join(random.choices(letters, k=width))
        text += block * random.choice([1, 2, 2, 3, 9, 10, 11, 99, 100, 101])
    return [text[:length]]
