"""Widens each row and repeats it. O(output)."""


def solution(picture: list[str], k: int) -> list[str]:
    rows = ["".join(pixel * k for pixel in row) for row in picture]
    return [row for row in rows for _ in range(k)]
