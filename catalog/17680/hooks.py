"""About as many cities as the cache holds, in mixed case: random names never repeat."""

from random import Random
from string import ascii_letters


def generate(random: Random, size: int) -> list[object]:
    length = min(size, 100_000)
    cache_size = random.randint(0, min(30, (length + 1) // 2))
    longest = random.choice([2, 8, 20])
    names = [
        "".join(random.choices(ascii_letters, k=random.randint(1, longest)))
        for _ in range(random.randint(max(1, cache_size), 2 * cache_size + 2))
    ]
    if random.random() < 0.6:
        names += [spelling for name in names for spelling in (name.swapcase(), name.title())]
    return [cache_size, random.choices(names, k=length)]
