"""Mirrors the ball in each cushion, unless the ball itself is in the way. O(balls)."""


def solution(m: int, n: int, startX: int, startY: int, balls: list[list[int]]) -> list[int]:
    answers = []
    for x, y in balls:
        images = [
            (-x, y, y == startY and x < startX),
            (2 * m - x, y, y == startY and x > startX),
            (x, -y, x == startX and y < startY),
            (x, 2 * n - y, x == startX and y > startY),
        ]
        ways = [(a - startX, b - startY) for a, b, blocked in images if not blocked]
        answers.append(min(across**2 + along**2 for across, along in ways))
    return answers
