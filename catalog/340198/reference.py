"""Finds the largest free square that ends at each cell. O(cells)."""


def solution(mats: list[int], park: list[list[str]]) -> int:
    sides = [[0] * (len(park[0]) + 1) for _ in range(len(park) + 1)]
    for y, row in enumerate(park):
        for x, cell in enumerate(row):
            if cell == "-1":
                sides[y + 1][x + 1] = 1 + min(sides[y][x], sides[y][x + 1], sides[y + 1][x])
    largest = max(max(row) for row in sides)
    return max((mat for mat in mats if mat <= largest), default=-1)
