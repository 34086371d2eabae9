"""Long random calls are bound to name the leader, so these come from running the race."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    most = max(5, min(size, 50_000))
    count = random.choice([5, random.randint(5, most), most, most])
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(random.choices(ascii_lowercase, k=random.randint(3, 10)))] = None
    order = list(names)
    places = random.choice([range(1, count), range(1, 4), range(count - 3, count)])
    callings = []
    for place in random.choices(places, k=max(2, min(size, 1_000_000))):
        callings.append(order[place])
        order[place - 1], order[place] = order[place], order[place - 1]
    return [list(names), callings]
