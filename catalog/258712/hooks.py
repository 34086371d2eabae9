"""Makes gifts between the friends."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    count = random.randint(2, min(max(size, 2), 50))
    names = ("".join(random.choices("abc", k=random.randint(1, 10))) for _ in range(count - 2))
    friends = ["d", "dd", *dict.fromkeys(names)]
    random.shuffle(friends)
    return [friends, [" ".join(random.sample(friends, 2)) for _ in range(min(size, 10000))]]
