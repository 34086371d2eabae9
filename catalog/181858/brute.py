"""Takes the first item and removes its copies, k times."""


def solution(arr: list[int], k: int) -> list[int]:
    picked = []
    for _ in range(k):
        picked.append(arr[0] if arr else -1)
        arr = [value for value in arr if value != arr[0]]
    return picked
