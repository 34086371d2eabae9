"""Lists the column of every box."""


def solution(n: int, w: int, num: int) -> int:
    there_and_back = [*range(w), *reversed(range(w))]
    columns = (there_and_back * n)[:n]
    return columns[num - 1 :].count(columns[num - 1])
