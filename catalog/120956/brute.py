"""Lists every word that can be said."""

from itertools import permutations


def solution(babbling: list[str]) -> int:
    sounds = ["aya", "ye", "woo", "ma"]
    words = {"".join(order) for size in range(1, 5) for order in permutations(sounds, size)}
    return sum(word in words for word in babbling)
