"""Random names differ in their first letters, so these share a few heads and numbers."""

from random import Random
from string import ascii_letters, digits


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 1000)
    letters = "".join(random.sample(ascii_letters, random.choice([1, 2, 10])))
    longest = random.choice([1, 3, 47])

    def text(alphabet: str) -> str:
        return "".join(random.choices(alphabet, k=random.randint(0, longest - 1)))

    def name(head: str, number: int) -> str:
        head = "".join(c.swapcase() if random.random() < 0.3 else c for c in head)
        tail = random.choice(letters + " .-") + text(letters + digits + " .-")
        return head + str(number).zfill(random.randint(1, 5)) + random.choice(["", tail, tail])

    heads = [random.choice(letters) + text(letters + " .-") for _ in range(random.randint(1, 5))]
    numbers = [
        random.randrange(10 ** random.randint(1, 5)) for _ in range(random.randint(1, count))
    ]
    files = [name(random.choice(heads), random.choice(numbers)) for _ in range(count)]
    return [list(dict.fromkeys(files))]
