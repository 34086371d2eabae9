# Counts the sizes in a search tree that is never balanced. Quadratic on ordered, different sizes.
def solution(k, tangerine):
    nodes = [[tangerine[0], 0, None, None]]
    for size in tangerine:
        node = nodes[0]
        while node[0] != size:
            side = 2 if size < node[0] else 3
            if node[side] is None:
                node[side] = [size, 0, None, None]
                nodes.append(node[side])
            node = node[side]
        node[1] += 1
    for kinds, count in enumerate(sorted((node[1] for node in nodes), reverse=True), 1):
        k -= count
        if k <= 0:
            return kinds
