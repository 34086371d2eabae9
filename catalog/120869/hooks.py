"""Leaves out unclear dictionaries, and makes words from nearly the right letters."""

from random import Random
from string import ascii_lowercase


def valid(spell: list[str], dic: list[str]) -> bool:
    full = [word for word in dic if set(spell) <= set(word)]
    return len(full) <= 1 and all(
        len(word) == len(spell) or any(word.count(letter) > 1 for letter in spell) for word in full
    )


def generate(random: Random, size: int) -> list[object]:
    spell = random.sample(ascii_lowercase, random.randint(2, 10))
    words = ["".join(random.choices(spell[1:], k=len(spell))) for _ in range(min(size, 10))]
    letters = spell + random.choices(spell, k=random.choice([0, 0, 1]))
    words[random.randrange(len(words))] = "".join(random.sample(letters, len(letters)))
    return [spell, list(dict.fromkeys(words))]
