"""Edits a list of the rows."""


def solution(n: int, k: int, cmd: list[str]) -> str:
    rows = list(range(n))
    removed = []
    for command in cmd:
        if command == "C":
            removed.append(rows.pop(k))
            k = min(k, len(rows) - 1)
        elif command == "Z":
            selected = rows[k]
            rows = sorted(rows + [removed.pop()])
            k = rows.index(selected)
        else:
            k += int(command[2:]) * (1 if command[0] == "D" else -1)
    return "".join("X" if row in removed else "O" for row in range(n))
