# Removes all pairs, again and again. Quadratic if the pairs are nested deeply.
import re


def solution(s):
    removed = 1
    while removed:
        s, removed = re.subn(r"(.)\1", "", s)
    return 0 if s else 1
