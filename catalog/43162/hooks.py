"""A large random matrix is one network, so these are random forests with a few more links."""

from math import isqrt
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = min(isqrt(size) + random.randint(0, 4), 200)
    computers = [[int(row == column) for column in range(n)] for row in range(n)]
    groups: list[list[int]] = [[] for _ in range(random.choice([1, 2, random.randint(1, n)]))]
    reach_back = random.choice([1, 3, n])
    links_each = random.choice([1, 1, 2])
    for computer in random.sample(range(n), n):
        group = random.choice(groups)
        if group:
            for other in random.choices(group[-reach_back:], k=links_each):
                computers[computer][other] = computers[other][computer] = 1
        group.append(computer)
    return [n, computers]
