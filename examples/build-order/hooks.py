"""Many orders can be right, so an answer is tested against the rules."""

from typing import Any


def check(arguments: list[Any], expected: list[int], actual: list[int]) -> bool:
    n, rules = arguments
    if sorted(actual) != list(range(n)):
        return False
    place = {part: at for at, part in enumerate(actual)}
    return all(place[first] < place[second] for first, second in rules)
