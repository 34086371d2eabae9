"""Only one move is left that can put out the first lit lamp, so makes that move."""


def solution(lamps: list[bool], k: int) -> bool:
    for start in range(len(lamps) - k + 1):
        if lamps[start]:
            lamps[start : start + k] = [not lit for lit in lamps[start : start + k]]
    return not any(lamps)
