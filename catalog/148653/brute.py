"""Tries both directions at every digit."""


def solution(storey: int) -> int:
    if storey <= 1:
        return storey
    higher, digit = divmod(storey, 10)
    return min(digit + solution(higher), 10 - digit + solution(higher + 1))
