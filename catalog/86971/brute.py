"""Cuts each wire in turn, and grows the side of tower 1."""


def solution(n: int, wires: list[list[int]]) -> int:
    differences = []
    for cut in wires:
        side = {1}
        while crossing := [wire for wire in wires if wire != cut and len(side & set(wire)) == 1]:
            side.update(*crossing)
        differences.append(abs(len(side) - (n - len(side))))
    return min(differences)
