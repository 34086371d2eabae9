"""Changes the whole array until it stays the same."""


def change(value: int) -> int:
    if value >= 50 and value % 2 == 0:
        return value // 2
    return 2 * value + 1 if value < 50 and value % 2 else value


def solution(arr: list[int]) -> int:
    rounds = 0
    while (changed := list(map(change, arr))) != arr:
        arr, rounds = changed, rounds + 1
    return rounds
