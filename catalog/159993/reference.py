"""One breadth-first search from the lever gives both distances. O(cells)."""


def solution(maps: list[str]) -> int:
    width = len(maps[0]) + 1
    cells = "X".join(maps) + "X" * (width + 1)
    queue = [cells.index("L")]
    seconds = {queue[0]: 0}
    for cell in queue:
        for to in cell - 1, cell + 1, cell - width, cell + width:
            if cells[to] != "X" and to not in seconds:
                seconds[to] = seconds[cell] + 1
                queue.append(to)
    ends = [cells.index(mark) for mark in "SE"]
    return sum(seconds[end] for end in ends) if all(end in seconds for end in ends) else -1
