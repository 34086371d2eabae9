"""Stops at the first box that lies under a later one, which was set aside and is still there."""


def solution(order: list[int]) -> int:
    for loaded, box in enumerate(order):
        furthest = max(order[:loaded], default=0)
        if any(box < other < furthest for other in order[loaded + 1 :]):
            return loaded
    return len(order)
