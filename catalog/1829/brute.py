"""Each new cell merges the regions of its colour that it touches."""


def solution(m: int, n: int, picture: list[list[int]]) -> list[int]:
    regions: list[set[tuple[int, int, int]]] = []
    for r, row in enumerate(picture):
        for c, colour in enumerate(row):
            near = [each for each in regions if each & {(r - 1, c, colour), (r, c - 1, colour)}]
            if colour:
                regions = [each for each in regions if each not in near]
                regions.append({(r, c, colour)}.union(*near))
    return [len(regions), max(map(len, regions))]
