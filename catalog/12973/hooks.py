"""Nested pairs, some slightly damaged: a random string has the answer 0."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    alphabet = random.choice(["ab", "xyz", ascii_lowercase])
    nesting = random.choice([0.0, 0.5, 0.9, 1.0])
    text: list[str] = []
    awaited: list[str] = []
    for letter in random.choices(alphabet, k=min((size + 1) // 2, 500_000)):
        while awaited and random.random() >= nesting:
            text.append(awaited.pop())
        text.append(letter)
        awaited.append(letter)
    text += reversed(awaited)

    at = random.choice([0, len(text) - 1, random.randrange(len(text))])
    damage = random.randrange(6)
    if damage == 0:
        text[at - 1], text[at] = text[at], text[at - 1]
    elif damage == 1:
        text[at] = random.choice(alphabet)
    elif damage == 2:
        del text[at]
    return ["".join(text)]
