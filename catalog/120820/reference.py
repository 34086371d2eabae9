"""Someone born in 2022 is one year old in that year. O(1)."""


def solution(age: int) -> int:
    return 2023 - age
