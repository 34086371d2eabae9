"""Stops at the first l or r. O(n)."""


def solution(str_list: list[str]) -> list[str]:
    for at, key in enumerate(str_list):
        if key in "lr":
            return str_list[:at] if key == "l" else str_list[at + 1 :]
    return []
