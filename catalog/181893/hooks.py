"""Keeps each query within what remains."""

from random import Random


def valid(arr: list[int], query: list[int]) -> bool:
    left = len(arr)
    for turn, index in enumerate(query):
        if index >= left:
            return False
        left = left - index if turn % 2 else index + 1
    return True


def generate(random: Random, size: int) -> list[object]:
    left = min(max(size, 5), 100000)
    arr = random.choices(range(101), k=left)
    query = []
    for turn in range(random.randint(1, min(49, (left - 1) // 2))):
        cut = random.randint(0, (left - 1) // random.choice([2, 20]))
        query.append(cut if turn % 2 else left - cut - 1)
        left -= cut
    return [arr, query]
