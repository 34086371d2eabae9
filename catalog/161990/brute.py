"""Takes the extremes of all files' corners."""


def solution(wallpaper: list[str]) -> list[int]:
    files = [(y, x) for y, row in enumerate(wallpaper) for x, cell in enumerate(row) if cell == "#"]
    ys, xs = zip(*files, *((y + 1, x + 1) for y, x in files))
    return [min(ys), min(xs), max(ys), max(xs)]
