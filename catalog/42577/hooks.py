"""A large random book is full of prefixes, so these have none or one."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 10**6)
    # Different stems of one length stay free of prefixes whatever follows them.
    width = len(str(2 * count)) + random.randint(0, 2)
    lowest = 10 ** (width - 1)
    choices = 9 * lowest
    start = random.randrange(choices)
    stride = 30 * random.randrange(choices) + 1  # shares no factor with `choices`
    stems = (lowest + step % choices for step in range(start, start + count * stride, stride))
    shared = random.choice(["", "", str(random.randrange(1, 10**6))])
    room = random.choice([0, 2, 20 - width - len(shared)])
    tails = [
        "".join(random.choices("0123456789", k=random.randint(0, room)))
        for _ in range(min(count, 1000))
    ]
    book = [f"{shared}{stem}{tail}" for stem, tail in zip(stems, random.choices(tails, k=count))]

    if count > 1:
        changed, source = random.sample(range(count), 2)
        number = book[source]
        edit = random.choice(["none", "prefix", "prefix", "inside"])
        if edit == "prefix" and len(number) > 1:
            book[changed] = number[: random.choice([-1, random.randrange(1, len(number))])]
        elif edit == "inside":
            part = number[1:].lstrip("0")
            if part and part not in book:
                book[changed] = part
    return [book]
