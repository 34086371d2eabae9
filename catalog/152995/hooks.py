"""Workers whose sums are close, so that few outdo the first."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    total = random.choice([6, 30, 10**5 - 3])
    firsts = [random.randint(0, total) for _ in range(max(1, min(size // 2, 10**5)))]
    return [[[first, total - first + random.randint(0, 3)] for first in firsts]]
