"""Breadth-first search over the contents of the two queues."""

from collections import deque


def solution(queue1: list[int], queue2: list[int]) -> int:
    start = (tuple(queue1), tuple(queue2))
    moves = {start: 0}
    pending = deque([start])
    while pending:
        first, second = pending.popleft()
        if sum(first) == sum(second):
            return moves[first, second]
        for state in (first[1:], second + first[:1]), (first + second[:1], second[1:]):
            if state not in moves:
                moves[state] = moves[first, second] + 1
                pending.append(state)
    return -1
