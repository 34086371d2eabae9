"""Points that lie close together, and routes that never stay at one."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    most = min(100, int(size**0.5) + 1)
    n, robots, stops = (random.randint(max(2, most - 2), max(2, most)) for _ in range(3))
    side = random.choice([int(n**0.5) + 2, 100 if size > 500 else 6])
    points = [[cell // side + 1, cell % side + 1] for cell in random.sample(range(side**2), n)]
    routes = [[random.randint(1, n)] for _ in range(robots)]
    for route in routes:
        while len(route) < stops:
            route.append((route[-1] + random.randrange(n - 1)) % n + 1)
    return [points, routes]
