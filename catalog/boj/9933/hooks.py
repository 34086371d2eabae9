"""Exactly one word, or one pair of words, reads backwards as a word of the list."""

from random import Random


def valid(n: int, words: list[str]) -> bool:
    return len({min(word, word[::-1]) for word in words if word[::-1] in words}) == 1


def generate(random: Random, size: int) -> list[object]:
    letters = random.choice(["ab", "abc", "abcdefghijklmnopqrstuvwxyz"])

    def any_word() -> str:
        return "".join(random.choices(letters, k=2 * random.randint(1, 6) + 1))

    password = any_word()
    if random.randrange(3) == 0:
        half = len(password) // 2
        password = password[: half + 1] + password[:half][::-1]
    words = sorted({password, password[::-1]})
    for _ in range(min(size, 98)):
        word = any_word()
        if word != word[::-1] and word not in words and word[::-1] not in words:
            words.append(word)
    random.shuffle(words)
    return [len(words), words]
