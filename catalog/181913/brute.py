"""Traces each place back through the queries."""


def solution(my_string: str, queries: list[list[int]]) -> str:
    text = ""
    for at in range(len(my_string)):
        for start, end in reversed(queries):
            at = start + end - at if start <= at <= end else at
        text += my_string[at]
    return text
