"""Finds the rows and the columns that hold a file. O(cells)."""


def solution(wallpaper: list[str]) -> list[int]:
    rows = [at for at, row in enumerate(wallpaper) if "#" in row]
    columns = [at for at, column in enumerate(zip(*wallpaper)) if "#" in column]
    return [rows[0], columns[0], rows[-1] + 1, columns[-1] + 1]
