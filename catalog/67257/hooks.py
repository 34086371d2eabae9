"""Long expressions with few products: random long ones overflow."""

from random import Random

# The operands sum to at most 25 * 999, and five factors with that sum stay below 2^63.
MOST_PRODUCTS = 4


def generate(random: Random, size: int) -> list[object]:
    low, high = random.choice([(0, 3), (0, 20), (0, 999), (900, 999)])
    symbols = random.choice(["+-*", "+-*", "+-*", "+*", "-*", "+-"])
    expression = str(random.randint(low, high))
    for _ in range(min(size, 49)):
        spent = expression.count("*") == MOST_PRODUCTS
        term = random.choice(symbols.rstrip("*") if spent else symbols)
        term += str(random.randint(low, high))
        if len(expression) + len(term) <= 100:
            expression += term
    return [expression]
