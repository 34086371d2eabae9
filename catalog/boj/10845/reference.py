"""Runs the commands on a deque. O(n)."""
import sys
from collections import deque

queue: deque[str] = deque()
for command in sys.stdin.read().splitlines()[1:]:
    if command.startswith("push"):
        queue.append(command[5:])
    elif command == "size":
        print(len(queue))
    elif command == "empty":
        print(int(not queue))
    elif not queue:
        print(-1)
    elif command == "pop":
        print(queue.popleft())
    else:
        print(queue[0 if command == "front" else -1])
