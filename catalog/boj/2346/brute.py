"""Walks round the circle one balloon at a time."""
n = int(input())
moves = list(map(int, input().split()))
popped = [0]
while len(popped) < n:
    at = popped[-1]
    step = 1 if moves[at] > 0 else -1
    for _ in range(abs(moves[at])):
        at = (at + step) % n
        while at in popped:
            at = (at + step) % n
    popped.append(at)
print(*(at + 1 for at in popped))
