"""Floods from each vertex that no earlier flood has reached."""
n, m = map(int, input().split())
edges = [set(map(int, input().split())) for _ in range(m)]
left = set(range(1, n + 1))
components = 0
while left:
    components += 1
    front = {left.pop()}
    while front:
        front = {end for edge in edges if edge & front for end in edge} & left
        left -= front
print(components)
