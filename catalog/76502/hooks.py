"""Rotations of balanced strings, some slightly damaged: a random string has the answer 0."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    kinds = random.sample(["()", "[]", "{}"], random.randint(1, 3))
    nesting = random.choice([0.0, 0.3, 0.5, 0.7, 1.0])
    text: list[str] = []
    awaited: list[str] = []
    for _ in range(min((size + 1) // 2, 500)):
        while awaited and random.random() >= nesting:
            text.append(awaited.pop())
        kind = random.choice(kinds)
        text.append(kind[0])
        awaited.append(kind[1])
    text += reversed(awaited)

    at = random.randrange(len(text))
    damage = random.randrange(6)
    if damage == 0:
        text[at - 1], text[at] = text[at], text[at - 1]
    elif damage == 1:
        text[at] = random.choice("()[]{}")
    elif damage == 2:
        del text[at]
    shift = random.randrange(len(text))
    return ["".join(text[shift:] + text[:shift])]
