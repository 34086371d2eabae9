"""In both cases every second item from the last one changes. O(n)."""


def solution(arr: list[int], n: int) -> list[int]:
    for at in range(len(arr) - 1, -1, -2):
        arr[at] += n
    return arr
