"""Breadth-first search from the first computer. O(n + m)."""
near: list[set[int]] = [set() for _ in range(int(input()) + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    near[a].add(b)
    near[b].add(a)
infected = [1]
for computer in infected:
    infected += near[computer].difference(infected)
print(len(infected) - 1)
