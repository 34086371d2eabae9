"""Projects the rows on every set of columns, and on that set without each of its columns."""

from itertools import combinations


def solution(relation: list[list[str]]) -> int:
    def is_unique(columns: set[int]) -> bool:
        return len({tuple(row[column] for column in columns) for row in relation}) == len(relation)

    width = len(relation[0])
    return sum(
        is_unique(columns) and not any(is_unique(columns - {column}) for column in columns)
        for count in range(1, width + 1)
        for columns in (set(chosen) for chosen in combinations(range(width), count))
    )
