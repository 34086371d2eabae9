"""Similar names, and masks that are made from them."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    longest = random.randint(1, min(8, size // 4 + 1))
    letters = random.choice(["ab", "ab1", "xyz09"])
    lengths = [max(1, longest - (random.random() < 0.3)) for _ in range(min(8, size // 3 + 1))]
    users = list(dict.fromkeys("".join(random.choices(letters, k=length)) for length in lengths))
    masks = []
    for user in random.sample(users, random.randint(1, len(users))):
        hidden = random.sample(range(len(user)), random.randint(1, len(user)))
        masks.append("".join("*" if at in hidden else own for at, own in enumerate(user)))
    return [users, masks]
