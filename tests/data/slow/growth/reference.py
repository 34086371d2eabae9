def solution(a):
    return a[-1]
