# The list of sections is used as a set, so a short roller searches it once for every metre.
def solution(n, m, section):
    strokes = 0
    at = 1
    while at <= n:
        if at in section:
            strokes += 1
            at += m
        else:
            at += 1
    return strokes
