"""Searches from each container for a way out."""


def solution(storage: list[str], requests: list[str]) -> int:
    left = {complex(r, c): kind for r, row in enumerate(storage) for c, kind in enumerate(row)}
    inside = set(left)

    def can_leave(cell: complex) -> bool:
        reached = {cell}
        while more := {at + step for at in reached for step in (1, -1, 1j, -1j)} - {
            *left,
            *reached,
        }:
            if more - inside:
                return True
            reached |= more
        return False

    for request in requests:
        left = {
            cell: kind
            for cell, kind in left.items()
            if request != 2 * kind and not (request == kind and can_leave(cell))
        }
    return len(left)
