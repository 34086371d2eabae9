"""Binary search for the gap, keeping each rock that is far enough from the last. O(m log d)."""


def solution(distance: int, rocks: list[int], n: int) -> int:
    places = sorted(rocks) + [distance]
    low, high = 1, distance
    while low < high:
        gap = (low + high + 1) // 2
        removed, nearest = 0, gap
        for place in places:
            if place < nearest:
                removed += 1
            else:
                nearest = place + gap
        low, high = (gap, high) if removed <= n else (low, gap - 1)
    return low
