"""Reports between listed users, with a threshold close to what one of them received."""

from math import isqrt
from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 200_000)
    user_count = random.randint(2, min(1000, 2 + 3 * isqrt(count)))
    letters = random.choice(["ab", ascii_lowercase])
    names = ("".join(random.choices(letters, k=random.randint(1, 10))) for _ in range(user_count))
    users = list(dict.fromkeys([*names, "a", "b"]))[:user_count]
    random.shuffle(users)
    pairs = []
    for reported in random.choices(range(random.randint(1, len(users))), k=count):
        pairs.append(((reported + random.randrange(1, len(users))) % len(users), reported))
    target = random.choice(pairs)[1]
    received = len({reporter for reporter, reported in pairs if reported == target})
    threshold = max(1, min(200, received + random.choice([-1, 0, 0, 1])))
    reports = [f"{users[reporter]} {users[reported]}" for reporter, reported in pairs]
    random.shuffle(users)
    return [users, reports, threshold]
