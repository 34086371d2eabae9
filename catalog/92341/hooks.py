"""The records must tell a possible day, which random ones almost never do."""

from random import Random

CLOSING_TIME = 23 * 60 + 59


def valid(fees: list[int], records: list[str]) -> bool:
    inside: set[str] = set()
    seen = set()
    for record in records:
        time, car, action = record.split(" ")
        if (time, car) in seen or (action == "OUT") != (car in inside):
            return False
        if (time, action) == ("23:59", "IN"):
            return False
        seen.add((time, car))
        inside ^= {car}
    return True


def generate(random: Random, size: int) -> list[object]:
    left = min(size, 1000)
    most_per_car = random.choice([2, 4, 10, 1000])
    span = random.choice([5, 100, CLOSING_TIME])
    opening = random.choice([0, CLOSING_TIME - span, random.randint(0, CLOSING_TIME - span)])
    minutes = range(opening, opening + span + 1)
    events = []
    for car in random.sample(range(random.choice([left, 10000])), left):
        count = min(random.randint(1, most_per_car), left, span)
        left -= count
        # An odd count ends with an entry, which may not be at closing time.
        times = sorted(random.sample(minutes[:-1] if count % 2 else minutes, count))
        events += [(time, car, "OUT" if turn % 2 else "IN") for turn, time in enumerate(times)]
    events.sort(key=lambda event: event[0])
    fees = [
        random.randint(1, random.choice([3, span, 1439])),
        random.choice([0, 100000, random.randint(0, 100000)]),
        random.randint(1, random.choice([3, span, 1439])),
        random.choice([1, 10000, random.randint(1, 10000)]),
    ]
    return [fees, [f"{time // 60:02}:{time % 60:02} {car:04} {way}" for time, car, way in events]]
