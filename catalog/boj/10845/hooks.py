"""Commands that print something, with enough pushes for the queue to grow."""
from random import Random


def valid(n: int, command: list[str]) -> bool:
    return not all(each.startswith("push") for each in command)


def generate(random: Random, size: int) -> list[object]:
    n = max(1, min(size, 10**4))
    names = ["pop", "pop", "size", "empty", "front", "back"] + ["push"] * random.randint(2, 8)
    chosen = random.choices(names, k=n)
    return [n, [f"push {random.randint(1, 10**5)}" if name == "push" else name for name in chosen]]
