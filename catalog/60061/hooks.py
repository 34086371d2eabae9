"""Orders that build only what is absent, and remove only what is there."""
from itertools import product
from random import Random

Part = tuple[int, int, int]


def fits(n: int, x: int, y: int, kind: int) -> bool:
    return (0 <= x < n and 0 < y <= n) if kind else (0 <= x <= n and 0 <= y < n)


def stands(parts: set[Part], x: int, y: int, kind: int) -> bool:
    if kind == 0:
        return y == 0 or bool(parts & {(x, y - 1, 0), (x - 1, y, 1), (x, y, 1)})
    return (
        bool(parts & {(x, y - 1, 0), (x + 1, y - 1, 0)}) or {(x - 1, y, 1), (x + 1, y, 1)} <= parts
    )


def toggle(parts: set[Part], x: int, y: int, kind: int) -> None:
    parts ^= {(x, y, kind)}
    near = parts.intersection(product((x - 1, x, x + 1), (y, y + 1), (0, 1)))
    if not all(stands(parts, *part) for part in near):
        parts ^= {(x, y, kind)}


def valid(n: int, build_frame: list[list[int]]) -> bool:
    parts: set[Part] = set()
    for x, y, kind, builds in build_frame:
        if not fits(n, x, y, kind) or builds == ((x, y, kind) in parts):
            return False
        toggle(parts, x, y, kind)
    return True


def generate(random: Random, size: int) -> list[object]:
    n = random.choice([5, 5, 100 if size > 200 else 6])
    parts: set[Part] = set()
    left = random.choice([0, n - 4])
    built = [(left, 0, 0)]
    orders: list[list[int]] = []
    for _ in range(max(1, min(size, 1000))):
        x, y, _ = random.choice(built[-8:])
        part = x + random.randint(-1, 1), y + random.randint(0, 1), random.randint(0, 1)
        if not fits(n, *part) or random.random() < 0.2:
            part = left + random.randint(0, 4), 0, 0
        orders.append([*part, int(part not in parts)])
        toggle(parts, *part)
        if part in parts:
            built.append(part)
    return [n, orders]
