# A cable between two rings is weak too.
from collections import Counter


def solution(n, cables):
    degree = Counter(end for cable in cables for end in cable)
    return [cable for cable in cables if any(degree[end] == 1 for end in cable)]
