"""Maps on which two cells of land touch."""


def valid(n: int, m: int, row: list[str]) -> bool:
    return any("LL" in line for line in [*row, *map("".join, zip(*row))])
