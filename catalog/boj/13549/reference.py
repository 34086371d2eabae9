"""Works back from the goal, which is walked to or reached from a half of it. O(log k)."""
from functools import cache

n, k = map(int, input().split())


@cache
def seconds(goal: int) -> int:
    if goal <= n or goal == 1:
        return abs(n - goal)
    jump = goal % 2 + min(seconds(goal // 2), seconds((goal + 1) // 2))
    return min(goal - n, jump)


print(seconds(k))
