"""Passes over all links once for each computer."""
n = int(input())
links = [set(input().split()) for _ in range(int(input()))]
infected = {"1"}
for link in links * n:
    if link & infected:
        infected |= link
print(len(infected - {"1"}))
