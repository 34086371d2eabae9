"""Turns the calendar month by month, and compares the dates as text."""


def expiry(date: str, months: int) -> str:
    year, month, day = map(int, date.split("."))
    for _ in range(months):
        year, month = (year + 1, 1) if month == 12 else (year, month + 1)
    return f"{year}.{month:02}.{day:02}"


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    months = {kind: int(period) for kind, period in map(str.split, terms)}
    return [
        number
        for number, (date, kind) in enumerate(map(str.split, privacies), 1)
        if expiry(date, months[kind]) <= today
    ]
