def solution(a):
    return max(max(x, y, z) for x in a for y in a for z in a)
