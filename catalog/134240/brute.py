"""Wraps pairs round the water, from the last kind to the first."""


def solution(food: list[int]) -> str:
    row = "0"
    for kind in range(len(food) - 1, 0, -1):
        for _ in range(1, food[kind], 2):
            row = f"{kind}{row}{kind}"
    return row
