"""Texts that spell the prefixes of a tuple as sets."""

import re
from math import isqrt
from random import Random

NUMBER = re.compile("[1-9][0-9]{0,4}|100000")


def valid(s: str) -> bool:
    sets = sorted((part.split(",") for part in s[2:-2].split("},{")), key=len)
    previous: set[str] = set()
    for size, members in enumerate(sets, 1):
        current = set(members)
        if not (len(members) == len(current) == size and previous < current):
            return False
        previous = current
    return len(sets) <= 500 and all(NUMBER.fullmatch(number) for number in previous)


def generate(random: Random, size: int) -> list[object]:
    length = min(isqrt(2 * size), 500)
    pool = random.choice(
        [range(1, length + 1), range(1, length + 25), range(1, 100_001), range(99_500, 100_001)]
    )
    elements = [str(number) for number in random.sample(pool, length)]
    if random.random() < 0.2 and "100000" not in elements:
        elements[random.randrange(length)] = "100000"
    sets = [elements[:count] for count in range(1, length + 1)]
    if random.random() < 0.8:
        for members in sets:
            random.shuffle(members)
        random.shuffle(sets)
    return ["{{" + "},{".join(",".join(members) for members in sets) + "}}"]
