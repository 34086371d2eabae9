"""Zeros that always have a number to take back."""
from random import Random


def valid(k: int, x: list[int]) -> bool:
    kept: list[int] = []
    for number in x:
        if number:
            kept.append(number)
        elif kept:
            kept.pop()
        else:
            return False
    return sum(kept) < 2**31


def generate(random: Random, size: int) -> list[object]:
    k = max(1, min(size, 10**5))
    most = random.choice([9, min(10**6, 2**31 // k)])
    share = random.choice([0.2, 0.5, 0.7])
    x, depth = [], 0
    for _ in range(k):
        x.append(0 if depth and random.random() < share else random.randint(1, most))
        depth += 1 if x[-1] else -1
    return [k, x]
