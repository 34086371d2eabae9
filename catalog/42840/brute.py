"""Works out each guess from the question's number, and keeps the students whom nobody beats."""


def guesses(i: int) -> list[int]:
    return [i % 5 + 1, [1, 3, 4, 5][i // 2 % 4] if i % 2 else 2, [3, 1, 2, 4, 5][i // 2 % 5]]


def solution(answers: list[int]) -> list[int]:
    scores = [
        sum(guesses(i)[student] == answer for i, answer in enumerate(answers))
        for student in range(3)
    ]
    return [i + 1 for i in range(3) if not any(other > scores[i] for other in scores)]
