"""Random texts share few pairs of letters, so the second text is an edited copy of the first."""

from random import Random
from string import ascii_letters, digits, punctuation


def generate(random: Random, size: int) -> list[object]:
    length = max(2, min(size, 1000))
    letters = random.sample(ascii_letters, random.choice([1, 2, 3, 8, 52]))
    alphabet = letters * 3 + random.sample(" " + digits + punctuation, random.randint(0, 3))
    first = random.choices(alphabet, k=length)
    edit_rate = random.random()
    second = [random.choice(alphabet) if random.random() < edit_rate else c for c in first]
    second = [c.swapcase() if random.random() < 0.3 else c for c in second]
    texts: list[object] = ["".join(first), "".join(second[: random.randint(2, 2 * length)])]
    random.shuffle(texts)
    return texts
