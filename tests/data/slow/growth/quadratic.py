def solution(a):
    return max(max(x, y) for x in a for y in a)
