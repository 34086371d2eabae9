"""Finds the fewest ants for every smaller target."""


def solution(hp: int) -> int:
    fewest = [0]
    for target in range(1, hp + 1):
        fewest.append(1 + min(fewest[target - power] for power in (1, 3, 5) if power <= target))
    return fewest[hp]
