"""Looks to the right of each number."""


def solution(numbers: list[int]) -> list[int]:
    return [
        next((later for later in numbers[index + 1 :] if later > number), -1)
        for index, number in enumerate(numbers)
    ]
