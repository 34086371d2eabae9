"""Draws the lines large on a grid, and floods the blank areas."""
STEPS = [1j, 1 + 1j, 1, 1 - 1j, -1j, -1 - 1j, -1, -1 + 1j]


def solution(arrows: list[int]) -> int:
    drawn = [0j]
    for arrow in arrows:
        drawn += [drawn[-1] + STEPS[arrow] * length for length in range(1, 5)]
    xs, ys = [int(at.real) for at in drawn], [int(at.imag) for at in drawn]
    blank = {
        complex(x, y)
        for x in range(min(xs) - 1, max(xs) + 2)
        for y in range(min(ys) - 1, max(ys) + 2)
    }.difference(drawn)
    areas = 0
    while blank:
        areas += 1
        front = {blank.pop()}
        while front := {at + step for at in front for step in STEPS[::2]} & blank:
            blank -= front
    return areas - 1
