"""Roads given once each, and a limit near some town's distance: a random one reaches all."""

from random import Random


def valid(towns: int, roads: list[list[int]], time_limit: int) -> bool:
    return len({(min(a, b), max(a, b), duration) for a, b, duration in roads}) == len(roads)


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 2000)
    most_towns = min(count + 1, 50)
    towns = random.choice([most_towns, random.randint(2, most_towns)])
    low, high = random.choice([(1, 4), (1, 100), (1, 10_000), (9_990, 10_000)])
    order = [1] + random.sample(range(2, towns + 1), towns - 1)
    reach = random.choice([1, 3, towns])  # How far apart in that order a road's ends may be.
    unique = set()
    for index in range(1, count + 1):
        far = index if index < towns else random.randrange(1, towns)
        near = random.randrange(max(0, far - reach), far)
        unique.add((order[near], order[far], random.randint(low, high)))
    roads = [[*random.sample([a, b], 2), duration] for a, b, duration in sorted(unique)]
    random.shuffle(roads)

    times = [towns * high] * (towns + 1)
    times[1] = 0
    settled: list[int] = []
    while times != settled:
        settled = times.copy()
        for a, b, duration in roads:
            times[a] = min(times[a], times[b] + duration)
            times[b] = min(times[b], times[a] + duration)
    return [towns, roads, max(1, random.choice(times[2:]) - random.randint(0, 1))]
