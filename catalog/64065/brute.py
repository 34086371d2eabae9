"""Orders the sets by size, and takes from each the number that is new."""


def solution(s: str) -> list[int]:
    sets = [set(map(int, part.split(","))) for part in s[2:-2].split("},{")]
    elements: list[int] = []
    for members in sorted(sets, key=len):
        elements += members - set(elements)
    return elements
