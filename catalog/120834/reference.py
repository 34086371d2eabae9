"""Maps each digit to a letter. O(digits)."""


def solution(age: int) -> str:
    return "".join("abcdefghij"[int(digit)] for digit in str(age))
