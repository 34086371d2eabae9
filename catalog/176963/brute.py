"""Searches each photo for each known person."""


def solution(name: list[str], yearning: list[int], photo: list[list[str]]) -> list[int]:
    return [
        sum(value for person, value in zip(name, yearning) if person in people) for people in photo
    ]
