"""Writes each value into every cell that is merged with the chosen one."""


def solution(commands: list[str]) -> list[str]:
    values: dict[str, str] = {}
    merged: dict[str, set[str]] = {}
    printed = []
    for name, *words in map(str.split, commands):
        cell, other = " ".join(words[:2]), " ".join(words[2:])
        cells = merged.get(cell, {cell})
        if name == "PRINT":
            printed.append(values.get(cell) or "EMPTY")
        elif name == "MERGE":
            cells = cells | merged.get(other, {other})
            merged |= dict.fromkeys(cells, cells)
            value = values.get(cell) or values.get(other) or ""
            values |= dict.fromkeys(cells, value)
        elif name == "UNMERGE":
            merged |= {each: {each} for each in cells}
            values |= dict.fromkeys(cells - {cell}, "")
        elif other:
            values |= dict.fromkeys(cells, other)
        else:
            values |= {each: words[1] for each in values if values[each] == words[0]}
    return printed
