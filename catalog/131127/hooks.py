"""Sales that repeat the shopping list with some noise: random ones never offer all of it."""

from random import Random
from string import ascii_lowercase


def generate(random: Random, size: int) -> list[object]:
    length = min(9 + size, 100_000)
    alphabet = random.choice(["ab", ascii_lowercase])
    products: list[str] = []
    while len(products) < 12:
        name = "".join(random.choices(alphabet, k=random.randint(1, 12)))
        if name not in products:
            products.append(name)
    want = products[: random.randint(1, 10)]
    basket = want + random.choices(want, k=10 - len(want))
    number = [basket.count(item) for item in want]

    discount = random.choices(products, k=random.randint(0, min(3, length - 10)))
    noise = random.choice([0.0, 0.03, 0.15])
    random.shuffle(basket)
    while len(discount) < length:
        if random.random() < 0.3:
            random.shuffle(basket)
        discount += [
            random.choice(products) if random.random() < noise else item for item in basket
        ]
    return [want, number, discount[:length]]
