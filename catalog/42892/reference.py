"""Sweeps with a stack of falling heights, from which nodes leave in postorder. O(n log n).

The same sweep from the right gives the preorder backwards.
"""


def postorder(nodes: list[tuple[int, int, int]]) -> list[int]:
    stack: list[tuple[int, int]] = []
    order = []
    for _, y, number in nodes:
        while stack and stack[-1][0] < y:
            order.append(stack.pop()[1])
        stack.append((y, number))
    return order + [number for _, number in reversed(stack)]


def solution(nodeinfo: list[list[int]]) -> list[list[int]]:
    nodes = sorted((x, y, number) for number, (x, y) in enumerate(nodeinfo, 1))
    return [postorder(nodes[::-1])[::-1], postorder(nodes)]
