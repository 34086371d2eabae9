"""Shuffles a word, and sometimes changes a letter."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    letters = random.choices(ascii_lowercase, k=min(size, 999))
    other = random.sample(letters, len(letters))
    if random.random() < 0.4:
        other[0] = random.choice(letters)
    return ["".join(letters), "".join(other)]
