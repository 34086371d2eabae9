"""Takes one sound at a time off each word."""


SOUNDS = {"a": "aya", "y": "ye", "w": "woo", "m": "ma"}


def solution(babbling: list[str]) -> int:
    count = 0
    for word in babbling:
        last = ""
        while (sound := SOUNDS.get(word[:1], "?")) != last and word.startswith(sound):
            word, last = word[len(sound) :], sound
        count += not word
    return count
