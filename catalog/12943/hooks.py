"""Makes numbers whose sequences are long or high, which random ones seldom are."""

from random import Random

# Each takes more steps than any smaller number: from 442 for the first to 664 for the last.
RECORDS = [230631, 410011, 511935, 837799, 1117065, 1723519, 3732423, 5649499, 6649279]


def generate(random: Random, size: int) -> list[object]:
    if random.random() < 0.3:
        return [random.choice(RECORDS) << random.randint(0, 2)]
    return [random.randrange(8000000) | random.choice([1, 63, 511])]
