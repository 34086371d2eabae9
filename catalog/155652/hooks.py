"""Splits the alphabet between the text and the skipped letters."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    letters = random.sample(ascii_lowercase, 26)
    skipped = random.randint(1, 10)
    text = random.choices(letters[skipped:], k=min(max(size, 5), 50))
    return ["".join(text), "".join(letters[:skipped]), random.randint(1, 20)]
