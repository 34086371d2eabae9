# Takes the empty run when every item is negative.
def solution(a):
    best = current = 0
    for item in a:
        current = max(current, 0) + item
        best = max(best, current)
    return best
