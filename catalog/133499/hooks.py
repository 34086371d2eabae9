"""Makes words of sounds, some inside others, with stray letters."""

from random import Random


def make_word(random: Random) -> str:
    pieces = ["aya", "ye", "woo", "ma"] * 6 + ["a", "y", "wo", "myea", "ywooe"]
    return "".join(random.choices(pieces, k=random.randint(1, 6)))


def generate(random: Random, size: int) -> list[object]:
    return [[make_word(random) for _ in range(min(size, 100))]]
