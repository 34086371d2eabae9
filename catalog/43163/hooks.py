"""Random words are never one letter apart, so each word here is a change of an earlier one."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    count = min(max(size, 3), 50)
    length = random.choice([3, 3, 4, random.randint(3, 10)])
    letters = random.sample(ascii_lowercase, random.choice([2, 3, 5, 26]))
    if len(letters) ** length < 2 * (count + 2):
        letters = random.sample(ascii_lowercase, 5)
    reach_back = random.choice([1, 3, count])
    jump_chance = random.choice([0, 0, 0.2])

    made = ["".join(random.choices(letters, k=length))]
    while len(made) < count + 2:
        word = random.choice(made[-reach_back:])
        while word in made or random.random() < jump_chance:
            at = random.randrange(length)
            word = word[:at] + random.choice(letters) + word[at + 1 :]
        made.append(word)

    begin, *words, unlisted = made
    target = random.choice([words[-1], words[-1], random.choice(words), unlisted])
    random.shuffle(words)
    return [begin, target, words]
