"""Records under listed terms, most of which expire within days or months of today."""

from random import Random
from string import ascii_uppercase

MONTH = 28
YEAR = 12 * MONTH


def date(days: int) -> str:
    return f"{2000 + days // YEAR}.{days // MONTH % 12 + 1:02}.{days % MONTH + 1:02}"


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 100)
    kinds = random.sample(ascii_uppercase, random.randint(1, min(count, 20)))
    months = {
        kind: random.choice([1, 12, 24, 100, random.randint(1, 12), random.randint(1, 100)])
        for kind in kinds
    }
    today = random.randrange(MONTH * months[kinds[0]], 23 * YEAR)
    if random.random() < 0.5:
        today = today - today % MONTH + random.choice([0, MONTH - 1])

    def record(kind: str, days_overdue: int) -> str:
        collected = today - MONTH * months[kind] - days_overdue
        return f"{date(max(0, min(today - 1, collected)))} {kind}"

    records = [record(kinds[0], random.choice([0, 1, random.randrange(YEAR)]))]
    for kind in random.choices(kinds, k=count - 1):
        spread = random.choice([1, MONTH, YEAR, 10 * YEAR])
        records.append(record(kind, random.randint(-spread, spread)))
    random.shuffle(records)
    random.shuffle(kinds)
    return [date(today), [f"{kind} {months[kind]}" for kind in kinds], records]
