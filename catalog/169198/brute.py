"""Aims at every near image of the ball, corners too, and drops shots that meet the ball first."""


def solution(m: int, n: int, startX: int, startY: int, balls: list[list[int]]) -> list[int]:
    def shortest(x: int, y: int) -> int:
        dx, dy = x - startX, y - startY
        shots = [(a - startX, b - startY) for a in (x, -x, 2 * m - x) for b in (y, -y, 2 * n - y)]
        return min(a * a + b * b for a, b in shots if a * dy != b * dx or a * dx + b * dy < 0)

    return [shortest(x, y) for x, y in balls]
