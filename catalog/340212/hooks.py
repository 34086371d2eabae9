"""Limits that some level only just meets, or only just misses."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(1, min(size // 2, 300000))
    hardest, longest = random.choice([9, 10**5]), random.choice([9, 10**4])
    diffs = [1] + [random.randint(1, hardest) for _ in range(n - 1)]
    times = [random.randint(1, longest) for _ in range(n)]
    level = random.randint(1, max(diffs))
    lost = sum(max(0, diffs[i] - level) * (times[i - 1] + times[i]) for i in range(1, n))
    return [diffs, times, sum(times) + max(0, lost + random.randint(-1, 1))]
