"""Keeps the numbers on a stack. O(n)."""


def solution(s: str) -> int:
    numbers: list[int] = []
    for word in s.split():
        if word == "Z":
            numbers.pop()
        else:
            numbers.append(int(word))
    return sum(numbers)
