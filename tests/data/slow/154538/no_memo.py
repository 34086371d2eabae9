# Tries every sequence of steps, and remembers nothing. Slow if x and n are far below y.
def solution(x, y, n):
    best = -1
    pending = [(x, 0)]
    while pending:
        value, steps = pending.pop()
        if value == y and (best < 0 or steps < best):
            best = steps
        if value < y:
            pending += (value + n, steps + 1), (value * 2, steps + 1), (value * 3, steps + 1)
    return best
