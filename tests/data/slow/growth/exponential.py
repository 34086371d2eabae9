from itertools import compress, product


def solution(a):
    return max(max(compress(a, chosen), default=0) for chosen in product((0, 1), repeat=len(a)))
