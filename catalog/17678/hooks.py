"""About as many people as seats, who come when the buses do."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n, t = random.randint(1, max(1, min(10, size))), random.choice([1, 10, random.randint(1, 60)])
    m = max(1, min(45, size // n))
    buses = [540 + t * random.randrange(n) for _ in range(max(1, min(2000, size)))]
    minutes = [bus + random.choice([0, 0, -1, 1, -random.randint(0, 90)]) for bus in buses]
    return [n, t, m, [f"{minute // 60:02}:{minute % 60:02}" for minute in minutes]]
