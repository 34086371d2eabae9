def solution(a):
    return a[0] if len(a) == 1 else max(solution(a[1:]), solution(a[:-1]))
