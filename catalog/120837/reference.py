"""Takes the strongest ants first. O(1)."""


def solution(hp: int) -> int:
    return hp // 5 + hp % 5 // 3 + hp % 5 % 3
