"""Makes arrivals near each deadline."""

from random import Random


def clock(minute: int) -> int:
    return minute // 60 * 100 + minute % 60


def generate(random: Random, size: int) -> list[object]:
    wishes = [random.randint(420, 660) for _ in range(min(size // 8 + 1, 1000))]
    delays = [-60, -1, 0, 5, 9, 10, 10, 10, 11, 600]
    logs = [[clock(wish + delay) for delay in random.choices(delays, k=7)] for wish in wishes]
    return [list(map(clock, wishes)), logs, random.randint(1, 7)]
