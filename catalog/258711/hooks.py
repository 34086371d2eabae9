"""Rings, bars and eights, with one more vertex that has an edge to each."""
from collections import Counter
from random import Random


def is_shape(entry: int, after: list[list[int]], before: list[list[int]], left: set[int]) -> bool:
    """Takes the vertices of the entry's component out of those that are left."""
    if entry not in left:
        return False
    left.remove(entry)
    part = [entry]
    for vertex in part:
        for other in after[vertex] + before[vertex]:
            if other in left:
                left.remove(other)
                part.append(other)
    forks = [vertex for vertex in part if len(after[vertex]) > 1 or len(before[vertex]) > 1]
    if not forks:
        return True
    centre = forks[0]
    if len(forks) > 1 or len(after[centre]) != 2 or len(before[centre]) != 2:
        return False
    if not all(after[vertex] for vertex in part):
        return False
    at, ring = after[centre][0], 1
    while at != centre:
        at, ring = after[at][0], ring + 1
    return ring > 1 and len(part) == 2 * ring - 1


def valid(edges: list[list[int]]) -> bool:
    left = {vertex for edge in edges for vertex in edge}
    roots = left - {b for _, b in edges}
    if max(left) != len(left) or not roots:
        return False
    added, parts = Counter(a for a, _ in edges if a in roots).most_common(1)[0]
    after: list[list[int]] = [[] for _ in range(len(left) + 1)]
    before: list[list[int]] = [[] for _ in after]
    for a, b in edges:
        after[a].append(b)
        if a != added:
            before[b].append(a)
    left.remove(added)
    return parts >= 2 and all(is_shape(b, after, before, left) for b in after[added]) and not left


def generate(random: Random, size: int) -> list[object]:
    wanted = min(size // 2, 500_000)
    longest = random.choice([1, 3, wanted // 4 + 1])
    edges: list[tuple[int, int]] = []
    count = parts = 0
    while parts < 2 or len(edges) < wanted:
        kind, length = random.choice(["ring", "bar", "eight"]), random.randint(1, longest)
        own = list(range(count + 1, count + 1 + (2 * length + 1 if kind == "eight" else length)))
        walk = own if kind == "bar" else own + own[:1]
        if kind == "eight":
            walk.insert(length + 1, own[0])
        edges += [(0, random.choice(own)), *zip(walk, walk[1:])]
        count, parts = own[-1], parts + 1
    labels = random.sample(range(1, count + 2), count + 1)
    random.shuffle(edges)
    return [[[labels[a], labels[b]] for a, b in edges]]
