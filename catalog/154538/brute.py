"""Works back from y, trying each last multiplication and the additions that follow it."""

from functools import cache


def solution(x: int, y: int, n: int) -> int:
    @cache
    def fewest(goal: int) -> int:
        options = [(goal - x) // n] if (goal - x) % n == 0 else []
        for factor in 2, 3:
            # Adding `factor` times after the multiplication is worse than adding once before it.
            for additions in range(factor):
                before, remainder = divmod(goal - additions * n, factor)
                if remainder == 0 and before >= x and fewest(before) != -1:
                    options.append(fewest(before) + 1 + additions)
        return min(options, default=-1)

    return fewest(y)
