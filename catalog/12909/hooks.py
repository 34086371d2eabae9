"""A long random string is never balanced, so these are balanced or one edit away from it."""

from random import Random


def balanced(random: Random, pairs: int) -> list[str]:
    open_chance = random.choice([0, 0.3, 0.5, 0.5, 0.7, 1])
    text = []
    depth = 0
    for left in range(2 * pairs, 0, -1):
        opens = depth == 0 or (depth < left and random.random() < open_chance)
        text.append("(" if opens else ")")
        depth += 1 if opens else -1
    return text


def generate(random: Random, size: int) -> list[object]:
    pairs = min((size + 1) // 2, 50000)
    edit = random.choice(["none", "none", "flip", "drop", "dip"])
    if edit == "dip":
        before = random.randrange(pairs)
        text = balanced(random, before) + [")", "("] + balanced(random, pairs - before - 1)
    else:
        text = balanced(random, pairs)
    at = random.randrange(len(text))
    if edit == "flip":
        text[at] = ")" if text[at] == "(" else "("
    elif edit == "drop":
        del text[at]
    return ["".join(text)]
