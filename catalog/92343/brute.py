"""Tries every order of visits."""


def solution(info: list[int], edges: list[list[int]]) -> int:
    def most(visited: list[int]) -> int:
        animals = [info[node] for node in visited]
        if animals.count(1) >= animals.count(0):
            return 0
        options = [child for parent, child in edges if parent in visited and child not in visited]
        return max([animals.count(0)] + [most(visited + [child]) for child in options])

    return most([0])
