"""Keeps sounds from repeating, and makes words of sounds with stray letters."""

from random import Random

SOUNDS = ["aya", "ye", "woo", "ma"]


def has_no_repeat(word: str) -> bool:
    return all(word.find(sound) == word.rfind(sound) for sound in SOUNDS)


def valid(babbling: list[str]) -> bool:
    return all(map(has_no_repeat, babbling))


def make_word(random: Random) -> str:
    word = ""
    for sound in random.sample(SOUNDS, random.randint(1, 4)):
        at = random.randint(0, len(word)) if random.random() < 0.2 else len(word)
        word = word[:at] + sound + random.choice(["", "", "", "", "", *"aeo"]) + word[at:]
    return word if has_no_repeat(word) else "ye"


def generate(random: Random, size: int) -> list[object]:
    return [[make_word(random) for _ in range(min(size, 100))]]
