"""Each cable outside a spanning tree closes a cycle, and no cable on a cycle is weak. O(nm)."""


def solution(n: int, cables: list[list[int]]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for one, other in cables:
        neighbours[one].append(other)
        neighbours[other].append(one)

    parent = {0: 0}
    depth = [0] * n
    reached = [0]
    for computer in reached:
        for neighbour in neighbours[computer]:
            if neighbour not in parent:
                parent[neighbour] = computer
                depth[neighbour] = depth[computer] + 1
                reached.append(neighbour)

    weak = set(range(1, n))  # Each computer stands for the cable to its parent.
    for one, other in cables:
        if parent[one] == other or parent[other] == one:
            continue
        while one != other:
            if depth[one] < depth[other]:
                one, other = other, one
            weak.discard(one)
            one = parent[one]
    return [[computer, parent[computer]] for computer in weak]
