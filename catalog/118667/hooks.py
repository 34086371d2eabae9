"""Large random values never split evenly, so a stretch of the items is made half of the total."""

from random import Random

LARGEST = 10**9


def generate(random: Random, size: int) -> list[object]:
    length = min(size, 300000)
    count = 2 * length
    stretch = random.choice([1, min(2, length), length, random.randint(1, length)])
    top = random.choice([1, 10, LARGEST])
    top = min(top, LARGEST * stretch // (count - stretch))
    rest = random.choices(range(1, top + 1), k=count - stretch)

    share, extra = divmod(sum(rest), stretch)
    half = [share + 1] * extra + [share] * (stretch - extra)
    for at in range(0, stretch - 1, 2):
        moved = int(random.random() * min(half[at], LARGEST - half[at + 1]))
        half[at] -= moved
        half[at + 1] += moved

    # A stretch that ends just before the last item of either queue takes the most moves.
    ring = half + rest
    turn = random.choice([stretch + 1, stretch + 1 + length, random.randrange(count)]) % count
    ring = ring[turn:] + ring[:turn]
    if random.random() < 0.2:
        at = random.randrange(count)
        ring[at] = min(ring[at] + random.randint(1, 2), LARGEST)
    return [ring[:length], ring[length:]]
