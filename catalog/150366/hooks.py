"""Commands on a few cells and values, so that they meet."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    length = max(1, min(size, 1000))
    places = random.choice([[1, 2, 11, 12], [1, 49, 50], range(1, 51)])
    cells = [f"{random.choice(places)} {random.choice(places)}" for _ in range(length // 12 + 3)]
    values = ["a", "b", "ab", "1", "empty", "value12345"]
    forms = ["UPDATE {0} {2}", "MERGE {0} {1}", "PRINT {0}"] * 2 + ["UPDATE {2} {3}", "UNMERGE {0}"]
    chosen = random.choices(forms, k=length - 1) + ["PRINT {0}"]
    return [
        [form.format(*random.choices(cells, k=2), *random.sample(values, 2)) for form in chosen]
    ]
