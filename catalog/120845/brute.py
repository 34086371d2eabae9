"""Lists where a die can end on each side."""


def solution(box: list[int], n: int) -> int:
    width, depth, height = (len(range(n, side + 1, n)) for side in box)
    return width * depth * height
