"""Accepts and makes records with real dates and without ties."""

import calendar
from datetime import date, timedelta
from random import Random

FIELDS = ["code", "date", "maximum", "remain"]


def is_date(number: int) -> bool:
    year, month, day = number // 10000, number // 100 % 100, number % 100
    return year >= 2000 and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]


def valid(data: list[list[int]], ext: str, val_ext: int, sort_by: str) -> bool:
    fits = is_date(val_ext) if ext == "date" else val_ext <= (100000 if ext == "code" else 10000)
    differ = all(len({row[at] for row in data}) == len(data) for at in (0, FIELDS.index(sort_by)))
    return fits and differ and all(is_date(row[1]) for row in data)


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 500)
    days = [date(2000, 1, 1) + timedelta(day) for day in random.sample(range(365000), count)]
    codes = random.sample(range(1, 100001), count)
    remains = random.sample(range(1, random.choice([2 * count, 10000]) + 1), count)
    data = [
        [code, int(f"{day:%Y%m%d}"), random.randint(remain, 10000), remain]
        for code, day, remain in zip(codes, days, remains)
    ]
    field, order = random.randrange(4), random.randrange(4)
    data = list({row[order]: row for row in data}.values())
    return [data, FIELDS[field], random.choice(data)[field] + random.randint(0, 1), FIELDS[order]]
