"""Searches every key for every letter."""


def solution(keymap: list[str], targets: list[str]) -> list[int]:
    answers = []
    for word in targets:
        costs = [
            min((key.index(letter) + 1 for key in keymap if letter in key), default=0)
            for letter in word
        ]
        answers.append(sum(costs) if all(costs) else -1)
    return answers
