"""Finds the source of each pixel."""


def solution(picture: list[str], k: int) -> list[str]:
    return [
        "".join(picture[y // k][x // k] for x in range(k * len(picture[0])))
        for y in range(k * len(picture))
    ]
