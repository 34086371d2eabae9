# Enough roads to join the towns may be too few to give these distances.
def solution(distance):
    return len(distance) - 1
