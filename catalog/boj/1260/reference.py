"""Both searches visit the vertex that they take from one end of a deque. O(m log m)."""
import sys
from collections import deque

n, m, start, *ends = map(int, sys.stdin.read().split())
near: list[list[int]] = [[] for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b)
    near[b].append(a)
for depth_first in True, False:
    visited: dict[int, None] = {}
    pending = deque([start])
    while pending:
        vertex = pending.pop() if depth_first else pending.popleft()
        if vertex not in visited:
            visited[vertex] = None
            pending += sorted(near[vertex], reverse=depth_first)
    print(*visited)
