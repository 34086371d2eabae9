"""Finds the fewest presses for each letter first. O(total length)."""


def solution(keymap: list[str], targets: list[str]) -> list[int]:
    presses: dict[str, int] = {}
    for key in keymap:
        for count, letter in enumerate(key, 1):
            presses[letter] = min(count, presses.get(letter, count))
    return [
        sum(presses[letter] for letter in word) if set(word) <= set(presses) else -1
        for word in targets
    ]
