"""The least of the maxima of all windows of k stones, with a falling deque. O(n)."""
from collections import deque


def solution(stones: list[int], k: int) -> int:
    falling: deque[int] = deque()
    maxima = []
    for at, stone in enumerate(stones):
        while falling and falling[-1] < stone:
            falling.pop()
        falling.append(stone)
        if at >= k - 1:
            maxima.append(falling[0])
            if falling[0] == stones[at - k + 1]:
                falling.popleft()
    return min(maxima)
