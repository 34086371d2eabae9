"""Numbers and signs in turn."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    most = random.choice([9, 1000])
    signs = random.choice(["+-", "++-", "+--"])
    arr = [str(random.randint(1, most))]
    for _ in range(max(1, min(size // 2, 100))):
        arr += [random.choice(signs), str(random.randint(1, most))]
    return [arr]
