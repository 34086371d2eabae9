"""Filters by one column and sorts by another. O(n log n)."""


FIELDS = ["code", "date", "maximum", "remain"]


def solution(data: list[list[int]], ext: str, val_ext: int, sort_by: str) -> list[list[int]]:
    kept = [row for row in data if row[FIELDS.index(ext)] < val_ext]
    return sorted(kept, key=lambda row: row[FIELDS.index(sort_by)])
