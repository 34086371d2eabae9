"""Random results settle almost no rank, so these are mostly bouts between close rivals."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    boxers = max(2, min(size, 100))
    order = random.sample(range(1, boxers + 1), boxers)
    neighbour_rate = random.choice([0.7, 0.9, 1.0])
    other_rate = random.choice([0.0, 0.1, 0.5, 1.0])
    reach = random.choice([3, boxers])
    results = [
        [order[i], order[j]]
        for i in range(boxers)
        for j in range(i + 1, min(boxers, i + reach + 1))
        if random.random() < (neighbour_rate if j == i + 1 else other_rate)
    ]
    random.shuffle(results)
    return [boxers, results[:4500] or [order[:2]]]
