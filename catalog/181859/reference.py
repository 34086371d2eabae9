"""Cancels equal neighbours on a stack. O(n)."""


def solution(arr: list[int]) -> list[int]:
    stack: list[int] = []
    for bit in arr:
        if stack and stack[-1] == bit:
            stack.pop()
        else:
            stack.append(bit)
    return stack or [-1]
