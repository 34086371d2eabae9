"""Steps through the sequence."""


def solution(a: int, d: int, included: list[bool]) -> int:
    total = 0
    for chosen in included:
        total, a = total + a * chosen, a + d
    return total
