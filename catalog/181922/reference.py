"""Steps through the multiples in each range. O(n q)."""


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    for start, end, k in queries:
        for at in range(start + -start % k, end + 1, k):
            arr[at] += 1
    return arr
