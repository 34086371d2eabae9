"""Keeps sets of cells as the bits of numbers, and floods the outside before each request."""
from collections import defaultdict


def solution(storage: list[str], requests: list[str]) -> int:
    width = len(storage[0]) + 1
    text = "." * width + ".".join(storage) + "." * (width + 1)
    cells: defaultdict[str, int] = defaultdict(int)
    for at, kind in enumerate(text):
        cells[kind] |= 1 << at
    empty = outside = cells["."]
    for request in requests:
        while True:
            near = outside | outside << 1 | outside >> 1 | outside << width | outside >> width
            if near & empty == outside:
                break
            outside = near & empty
        empty |= cells[request[0]] & (near if len(request) == 1 else -1)
    return len(text) - empty.bit_count()
