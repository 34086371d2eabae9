"""Hands with a common divisor: random cards have none, and the answer 0."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    length = min(size, 500_000)
    largest = random.choice([60, 10_000, 100_000_000])
    divisors = [random.randint(1, min(largest, 10 ** random.randint(1, 8))) for _ in range(2)]
    hands = []
    for own, other in (divisors, divisors[::-1]):
        cards = random.choices(range(own, largest + 1, own), k=length)
        cards = [own if card % other == 0 else card for card in cards]
        if random.random() < 0.3:
            # One card decides: the other hand's divisor divides it, or its own does not.
            at = random.choice([0, length - 1, random.randrange(length)])
            cards[at] = own * other if own * other <= largest else other
        hands.append(cards)
    return [*hands]
