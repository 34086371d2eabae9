"""Finds each row's place by counting the rows that come no later."""


def solution(data: list[list[int]], col: int, row_begin: int, row_end: int) -> int:
    digest = 0
    for row in data:
        place = sum((other[col - 1], -other[0]) <= (row[col - 1], -row[0]) for other in data)
        if row_begin <= place <= row_end:
            digest ^= sum(value % place for value in row)
    return digest
