"""No two dice have the same faces."""


def valid(dice: list[list[int]]) -> bool:
    return len({tuple(sorted(die)) for die in dice}) == len(dice)
