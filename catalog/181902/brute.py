"""Adds each letter at the place that its code gives."""


def solution(my_string: str) -> list[int]:
    counts = [0] * 52
    for letter in my_string:
        counts[ord(letter) % 32 - 1 + 26 * letter.islower()] += 1
    return counts
