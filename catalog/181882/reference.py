"""Works out the change once for each possible value. O(n)."""


def change(value: int) -> int:
    if value % 2 == 0:
        return value // 2 if value >= 50 else value
    return 2 * value if value < 50 else value


def solution(arr: list[int]) -> list[int]:
    changed = [change(value) for value in range(101)]
    return [changed[value] for value in arr]
