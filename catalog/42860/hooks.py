"""The cursor's route matters only when the name has runs of A's, which random letters lack."""

from random import Random
from string import ascii_uppercase


def generate(random: Random, size: int) -> list[object]:
    length = size if size <= 20 else random.randint(10, 20)
    share = random.uniform(0.3, 0.9)
    letters = [
        "A" if random.random() < share else random.choice(ascii_uppercase) for _ in range(length)
    ]
    return ["".join(letters)]
