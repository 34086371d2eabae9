"""Search trees in which each level has a height of its own."""
from bisect import bisect, insort
from random import Random

MOST_LEVELS = 1000


def valid(nodeinfo: list[list[int]]) -> bool:
    heights = sorted({y for _, y in nodeinfo}, reverse=True)
    levels = {y: level for level, y in enumerate(heights)}
    placed = [(-1, -1), (10**5 + 1, -1)]
    for level, x in sorted((levels[y], x) for x, y in nodeinfo):
        at = bisect(placed, (x, level))
        if level != 1 + max(placed[at - 1][1], placed[at][1]):
            return False
        insort(placed, (x, level))
    return len(heights) <= MOST_LEVELS


def generate(random: Random, size: int) -> list[object]:
    n = max(1, min(size // 2, 10**4))
    xs = sorted(random.sample(range(random.choice([n, 10**5 + 1])), n))
    lopsided_levels = random.choice([0, 0, MOST_LEVELS - 50])
    levels = [0] * n
    ranges = [(0, n, 0)]
    for low, high, level in ranges:
        if low < high:
            ends = [low, high - 1]
            root = random.choice(ends) if level < lopsided_levels else random.randint(*ends)
            levels[root] = level
            ranges += [(low, root, level + 1), (root + 1, high, level + 1)]
    depth = max(levels) + 1
    heights = sorted(random.sample(range(random.choice([depth, 10**5 + 1])), depth), reverse=True)
    return [random.sample([[x, heights[level]] for x, level in zip(xs, levels)], n)]
