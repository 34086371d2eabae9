"""Tickets that one route from ICN uses up."""

from collections import Counter, defaultdict
from random import Random
from string import ascii_uppercase

MOST_TICKETS = 100
MOST_EXTRA_TICKETS = 7


def valid(tickets: list[list[str]]) -> bool:
    surplus: Counter[str] = Counter()
    departures = defaultdict(list)
    for origin, destination in tickets:
        surplus[origin] += 1
        surplus[destination] -= 1
        departures[origin].append(destination)
    airports = len(surplus)
    if airports < 3 or len(tickets) > airports + MOST_EXTRA_TICKETS:
        return False
    if any(count > (airport == "ICN") for airport, count in surplus.items()):
        return False
    pending = ["ICN"]
    while pending:
        pending += departures.pop(pending.pop(), [])
    return not departures


def code(number: int) -> str:
    return "".join(ascii_uppercase[number // 26**place % 26] for place in (2, 1, 0))


def generate(random: Random, size: int) -> list[object]:
    length = max(2, min(size, MOST_TICKETS))
    fewest = max(3, length - MOST_EXTRA_TICKETS)
    airports = random.randint(fewest, random.choice([fewest, length + 1]))
    numbers = random.sample(range(random.choice([airports, 26**3])), airports)
    route = ["ICN"] + [name for name in map(code, numbers) if name != "ICN"][: airports - 1]
    while len(route) <= length:
        at = random.randint(1, len(route))
        again = random.choice(route)
        if again not in route[at - 1 : at + 1]:
            route.insert(at, again)
    tickets = [list(flight) for flight in zip(route, route[1:])]
    if random.random() < 0.8:
        random.shuffle(tickets)
    return [tickets]
