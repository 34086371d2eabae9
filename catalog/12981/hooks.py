"""Long chains with few mistakes: random words end the game at the second."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    length = max(2, min(size, 100))
    alphabet = random.choice(["ab", "abcd", ascii_lowercase])
    longest = random.choice([2, 6, 50])
    repeat, mismatch = (random.choice([length, random.randrange(length)]) for _ in range(2))
    words: list[str] = []
    for turn in range(length):
        first = words[-1][-1] if words else random.choice(alphabet)
        if turn == mismatch:
            first = random.choice(alphabet.replace(first, ""))
        earlier = [word for word in words if word[0] == first]
        word = first + "".join(random.choices(alphabet, k=random.randint(1, longest - 1)))
        while word in earlier and len(word) < 50:
            word += random.choice(alphabet)
        words.append(random.choice(earlier) if earlier and turn >= repeat else word)
    return [random.randint(2, min(length, 10)), words]
