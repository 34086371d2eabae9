"""Walks once round the border at twice the scale, and takes the shorter part."""


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    def on_border(at: complex) -> bool:
        x, y = at.real, at.imag
        return max(min(x - a, y - b, c - x, d - y) for a, b, c, d in rectangle) == 0

    walk = [complex(characterX, characterY)]
    while ahead := [
        to
        for step in (0.5, -0.5, 0.5j, -0.5j)
        if on_border(to := walk[-1] + step) and to not in walk
    ]:
        walk.append(ahead[0])
    at = walk.index(complex(itemX, itemY))
    return min(at, len(walk) - at) // 2
