"""Makes a string and one of its rotations."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    text = "".join(random.choices(ascii_lowercase[: random.choice([2, 26])], k=min(size, 99)))
    cut = random.randrange(len(text))
    return [text, text[cut:] + text[:cut]]
