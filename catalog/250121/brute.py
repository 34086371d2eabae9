"""Names the fields, and goes through the keys in order."""


def solution(data: list[list[int]], ext: str, val_ext: int, sort_by: str) -> list[list[int]]:
    records = [dict(zip(["code", "date", "maximum", "remain"], row)) for row in data]
    by_key = {record[sort_by]: record for record in records}
    return [list(by_key[key].values()) for key in sorted(by_key) if by_key[key][ext] < val_ext]
