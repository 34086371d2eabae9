"""Logs in with names and passwords that members have."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    names = random.sample(range(1, 30), min(size, 10))
    db = [[f"user{name}", str(random.randint(1, 30))] for name in names]
    return [[random.choice(db)[0], random.choice(db)[1]], db]
