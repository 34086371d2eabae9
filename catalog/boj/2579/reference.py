"""Keeps the best totals of the last three stairs. O(n)."""
best = [0, 0, 0]
previous = 0
for _ in range(int(input())):
    score = int(input())
    best.append(score + max(best[-2], best[-3] + previous))
    previous = score
print(best[-1])
