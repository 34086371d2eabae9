"""Binary trees with node 0 as the root."""
from collections import Counter
from random import Random


def valid(info: list[int], edges: list[list[int]]) -> bool:
    return max(Counter(parent for parent, _ in edges).values()) <= 2


def generate(random: Random, size: int) -> list[object]:
    n = max(2, min(17, size // 2))
    places, edges = [0, 0], []
    for child in random.sample(range(1, n), n - 1):
        edges.append([places.pop(random.randrange(len(places))), child])
        places += [child, child]
    random.shuffle(edges)
    share = random.choice([0.3, 0.5])
    return [[0] + [int(random.random() < share) for _ in edges], edges]
