def solution(a):
    best = 0
    for x in a:
        best = max(best, x)
    return best
