"""Splits the nodes at the highest one."""


def solution(nodeinfo: list[list[int]]) -> list[list[int]]:
    def orders(nodes: list[list[int]]) -> list[list[int]]:
        if not nodes:
            return [[], []]
        root = max(nodes, key=lambda node: node[1])
        left = orders([node for node in nodes if node < root])
        right = orders([node for node in nodes if node > root])
        number = [nodeinfo.index(root) + 1]
        return [number + left[0] + right[0], left[1] + right[1] + number]

    return orders(nodeinfo)
