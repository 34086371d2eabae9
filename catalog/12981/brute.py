"""Goes round by round and player by player, searching the earlier words each time."""


def solution(n: int, words: list[str]) -> list[int]:
    said: list[str] = []
    for lap, start in enumerate(range(0, len(words), n), 1):
        for player, word in enumerate(words[start : start + n], 1):
            if word in said or (said and not said[-1].endswith(word[0])):
                return [player, lap]
            said.append(word)
    return [0, 0]
