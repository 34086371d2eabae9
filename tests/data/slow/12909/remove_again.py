# Removes every "()", again and again. Quadratic if the brackets are nested deeply.
import re


def solution(s):
    removed = 1
    while removed:
        s, removed = re.subn(r"[(][)]", "", s)
    return s == ""
