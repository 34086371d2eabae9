"""Runs the queue, one process at a time."""


def solution(priorities: list[int], location: int) -> int:
    queue = list(range(len(priorities)))
    order = []
    while queue:
        process = queue.pop(0)
        if any(priorities[other] > priorities[process] for other in queue):
            queue.append(process)
        else:
            order.append(process)
    return order.index(location) + 1
