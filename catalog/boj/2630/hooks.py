"""Paper that is painted in aligned squares."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = 2 ** min(7, max(1, (size.bit_length() + 1) // 2))

    def paint(side: int) -> list[list[int]]:
        if side == 1 or random.random() < 0.3:
            return [[random.randint(0, 1)] * side] * side
        return [a + b for _ in range(2) for a, b in zip(paint(side // 2), paint(side // 2))]

    return [n, paint(n)]
