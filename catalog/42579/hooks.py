"""There are fewer than 100 genres, and their totals differ."""

from collections import Counter
from random import Random
from string import ascii_lowercase


def valid(genres: list[str], plays: list[int]) -> bool:
    totals: Counter[str] = Counter()
    for genre, count in zip(genres, plays):
        totals[genre] += count
    return len(set(totals.values())) == len(totals) < 100


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 10000)
    kinds = min(random.choice([2, 3, 99, random.randint(1, 99)]), count)
    names = [
        "".join(random.choices(ascii_lowercase, k=random.randint(1, 10))) for _ in range(kinds)
    ]
    genres = random.choices(names, k=count)
    plays = random.choices(range(1, random.choice([2, 10, 1000, 9900]) + 1), k=count)

    # A total moves past at most 98 others, so no song passes 10,000 plays.
    songs: dict[str, list[int]] = {}
    for song, genre in enumerate(genres):
        songs.setdefault(genre, []).append(song)
    taken = set()
    for group in songs.values():
        total = sum(plays[song] for song in group)
        while total in taken:
            plays[random.choice(group)] += 1
            total += 1
        taken.add(total)
    return [genres, plays]
