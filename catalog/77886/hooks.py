"""Strings of a given total length, some of which hold deeply nested 110s."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    total = max(1, min(size, 10**6))
    count = random.choice([1, 1, min(total, 3), total // 10 + 1])
    length = total // count
    if random.random() < 0.2:
        return [["1" * (length - length // 3) + "0" * (length // 3)] * count]
    digits = random.choice(["01", "011"])
    return [["".join(random.choices(digits, k=length)) for _ in range(count)]]
