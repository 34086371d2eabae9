# Where the lit lamps stand matters too.
def solution(lamps, k):
    return sum(lamps) % k == 0
