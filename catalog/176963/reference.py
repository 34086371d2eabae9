"""Looks each person up. O(total length)."""


def solution(name: list[str], yearning: list[int], photo: list[list[str]]) -> list[int]:
    points = dict(zip(name, yearning))
    return [sum(points.get(person, 0) for person in people) for people in photo]
