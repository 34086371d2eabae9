"""Breadth-first search in which a jump goes to the front of the queue."""
from collections import deque

n, k = map(int, input().split())
seconds: dict[int, int] = {}
queue = deque([(n, 0)])
while k not in seconds:
    at, time = queue.popleft()
    if 0 <= at <= 2 * max(n, k) and at not in seconds:
        seconds[at] = time
        queue.appendleft((2 * at, time))
        queue += [(at - 1, time + 1), (at + 1, time + 1)]
print(seconds[k])
