"""Orders one more pizza until the slices come out even."""


def solution(n: int) -> int:
    return next(pizzas for pizzas in range(1, n + 1) if 6 * pizzas % n == 0)
