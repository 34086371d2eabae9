"""Takes the most changes that any one value needs. O(n)."""


def changes(value: int) -> int:
    count = 0
    while (value >= 50) == (value % 2 == 0):
        value = 2 * value + 1 if value % 2 else value // 2
        count += 1
    return count


def solution(arr: list[int]) -> int:
    return max(map(changes, set(arr)))
