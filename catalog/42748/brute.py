"""Removes the least item of the range until the k-th is the least."""


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answers = []
    for first, last, k in commands:
        part = [array[at - 1] for at in range(first, last + 1)]
        for _ in range(k - 1):
            part.remove(min(part))
        answers.append(min(part))
    return answers
