"""The replies to some real code."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = random.randint(10, min(30, 10 + size // 2))
    code = set(random.sample(range(1, n + 1), 5))
    q = [sorted(random.sample(range(1, n + 1), 5)) for _ in range(min(10, size // 6 + 1))]
    return [n, q, [len(code.intersection(each)) for each in q]]
