"""Organisations from flat to one long chain."""
from random import Random
from string import ascii_lowercase

NAMES_OF_THE_CENTRE = {"center", "minho"}


def valid(enroll: list[str], referral: list[str], seller: list[str], amount: list[int]) -> bool:
    joined = {name: at for at, name in enumerate(enroll)} | {"-": -1}
    in_order = all(joined.get(name, at) < at for at, name in enumerate(referral))
    return in_order and NAMES_OF_THE_CENTRE.isdisjoint(enroll)


def generate(random: Random, size: int) -> list[object]:
    lengths = [random.randint(1, 10) for _ in range(min(size // 4 + 1, 10**4))]
    enroll = list(dict.fromkeys("".join(random.choices(ascii_lowercase, k=k)) for k in lengths))
    referrers, reach = ["-", *enroll], random.choice([0, 2, len(enroll)])
    referral = [referrers[random.randint(max(0, at - reach), at)] for at in range(len(enroll))]
    seller = random.choices(enroll, k=min(size // 3 + 1, 10**5))
    return [enroll, referral, seller, [random.randint(1, 100) for _ in seller]]
