"""Connected mountains, on which gates and summits may be few."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(2, min(size // 4 + 2, 50000))
    order = random.sample(range(1, n + 1), n)
    reach = random.choice([1, 3, n])
    pairs = [(order[random.randint(max(0, at - reach), at - 1)], order[at]) for at in range(1, n)]
    pairs += [
        (random.choice(order), random.choice(order)) for _ in range(random.choice([0, 3 * n]))
    ]
    ends = dict.fromkeys((min(pair), max(pair)) for pair in pairs if pair[0] != pair[1])
    longest = random.choice([3, 20, 10**7])
    paths = [[a, b, random.randint(1, longest)] for a, b in ends]
    gates, summits = (random.randint(1, random.choice([1, n // 2])) for _ in range(2))
    return [n, paths, order[:gates], order[-summits:]]
