"""Takes the pattern from the string."""

from random import Random
from string import ascii_letters


def generate(random: Random, size: int) -> list[object]:
    letters = random.choice(["ab", "aAb", ascii_letters])
    text = "".join(random.choices(letters, k=min(max(size, 5), 20)))
    start = random.randrange(len(text))
    return [text, text[start : start + random.randint(1, 5)]]
