"""Random orders seldom share a menu of a wanted size, so two of these always do."""

from random import Random
from string import ascii_uppercase


def generate(random: Random, size: int) -> list[object]:
    count = min(max(size, 2), 20)
    longest = random.randint(2, min(size + 2, 10))
    dishes = random.sample(ascii_uppercase, random.choice([longest, longest + 2, 26]))
    orders = [random.sample(dishes, random.randint(2, longest)) for _ in range(count - 1)]

    shared = random.sample(orders[0], random.randint(2, len(orders[0])))
    others = [dish for dish in dishes if dish not in shared]
    orders.append(shared + random.sample(others, random.randint(0, longest - len(shared))))
    random.shuffle(orders[-1])
    random.shuffle(orders)

    course = {len(shared), *random.sample(range(2, 11), random.randint(0, min(size, 9)))}
    return [["".join(order) for order in orders], sorted(course)]
