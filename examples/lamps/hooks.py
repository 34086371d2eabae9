"""A long random row can rarely be put out, so these are made by moves from a dark row."""

from itertools import accumulate
from operator import xor
from random import Random


def generate(random: Random, size: int) -> list[object]:
    length = max(1, min(size, 50000))
    k = random.randint(1, length)
    changes = [False] * (length + 1)
    for start in range(length - k + 1):
        if random.random() < 0.5:
            changes[start] ^= True
            changes[start + k] ^= True
    lamps = list(accumulate(changes[:length], xor))
    if random.random() < 0.3:
        lamps[random.randrange(length)] ^= True
    return [lamps, k]
