"""The kinds and the number of picks each set a limit. O(n)."""


def solution(nums: list[int]) -> int:
    return min(len(set(nums)), len(nums) // 2)
