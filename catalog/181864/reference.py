"""Swaps the letters of the pattern instead. O(n m)."""


def solution(my_string: str, pat: str) -> int:
    return int(pat.translate(str.maketrans("AB", "BA")) in my_string)
