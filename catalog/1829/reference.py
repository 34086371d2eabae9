"""Floods each region. O(m n)."""


def solution(m: int, n: int, picture: list[list[int]]) -> list[int]:
    width = n + 1
    cells = [colour for row in picture for colour in [*row, 0]] + [0] * width
    sizes = []
    for start, colour in enumerate(cells):
        if colour == 0:
            continue
        cells[start] = 0
        region = [start]
        for cell in region:
            for to in cell - 1, cell + 1, cell - width, cell + width:
                if cells[to] == colour:
                    cells[to] = 0
                    region.append(to)
        sizes.append(len(region))
    return [len(sizes), max(sizes)]
