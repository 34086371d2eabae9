"""Breadth-first search along the unit edges that have ground on exactly one side."""


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    def ground(x: int, y: int) -> bool:
        return any(left <= x < right and low <= y < high for left, low, right, high in rectangle)

    queue = [(characterX, characterY)]
    steps = {queue[0]: 0}
    for x, y in queue:
        squares = [ground(x, y), ground(x - 1, y), ground(x - 1, y - 1), ground(x, y - 1)]
        for side, to in enumerate([(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]):
            if squares[side] != squares[side - 1] and to not in steps:
                steps[to] = steps[x, y] + 1
                queue.append(to)
    return steps[itemX, itemY]
