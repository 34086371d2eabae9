"""Splits the square from the top down, as the definition does."""


def solution(arr: list[list[int]]) -> list[int]:
    values = {value for row in arr for value in row}
    if len(values) == 1:
        return [int(0 in values), int(1 in values)]
    halves = [slice(len(arr) // 2), slice(len(arr) // 2, None)]
    quarters = [solution([row[x] for row in arr[y]]) for y in halves for x in halves]
    return [sum(counts) for counts in zip(*quarters)]
