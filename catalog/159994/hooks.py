"""Deals a goal into two piles, and sometimes spoils it."""

from itertools import product
from random import Random


def generate(random: Random, size: int) -> list[object]:
    words = ["".join(pair) for pair in product("abcde", repeat=2)]
    sides = [side for side in (0, 1) for _ in range(random.randint(1, min(size, 10)))]
    random.shuffle(sides)
    goal = random.sample(words, len(sides))
    piles = [[word for word, side in zip(goal, sides) if side == pile] for pile in (0, 1)]
    if random.random() < 0.5:
        moved = goal.pop(random.randrange(len(goal)))
        goal.insert(random.randint(0, len(goal)), moved)
    return [*piles, goal[: random.randint(2, len(goal))]]
