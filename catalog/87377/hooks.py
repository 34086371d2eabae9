"""Different lines through a few points that lie close together."""
from math import gcd
from random import Random


def reduced(a: int, b: int, c: int) -> tuple[int, int, int]:
    divisor = gcd(a, b, c) * (1 if (a, b) > (0, 0) else -1)
    return a // divisor, b // divisor, c // divisor


def valid(line: list[list[int]]) -> bool:
    return len({reduced(*each) for each in line}) == len(line)


def generate(random: Random, size: int) -> list[object]:
    count = max(2, min(size // 3, 1000))
    reach = random.choice([3, 10] if count < 100 else [40, 400])
    steepest = random.choice([3, 10**5 // (2 * reach)]) if count < 100 else 10**5 // (2 * reach)
    points = [(random.randint(-reach, reach), random.randint(-reach, reach)) for _ in range(3)]
    lines = {}
    for _ in range(count):
        x, y = random.choice(points)
        a, b = random.randint(-steepest, steepest), random.randint(1, steepest)
        if random.random() < 0.5:
            a, b = b, a
        lines[reduced(a, b, -a * x - b * y)] = [a, b, -a * x - b * y]
    return [list(lines.values())]
