"""Coins of which each divides the next."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    coins = [1]
    most = random.choice([2, 5, 10, 1000])
    for _ in range(random.randint(0, min(size, 9))):
        coins.append(coins[-1] * random.randint(2, most))
    coins = [coin for coin in coins if coin <= 10**6]
    k = random.choice([random.choice(coins), random.randint(1, 10 ** random.randint(1, 8))])
    return [len(coins), k, coins]
