"""Searches breadth first over the cursor's position and the letters still to set."""


def solution(name: str) -> int:
    offsets = [ord(letter) - ord("A") for letter in name]
    presses = sum(min(offset, 26 - offset) for offset in offsets)
    states = {(0, frozenset(i for i in range(1, len(name)) if offsets[i]))}
    while all(pending for _, pending in states):
        presses += 1
        states = {
            (target, pending - {target})
            for cursor, pending in states
            for target in ((cursor - 1) % len(name), (cursor + 1) % len(name))
        }
    return presses
