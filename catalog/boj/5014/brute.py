"""Breadth-first search over the floors."""
floors, start, goal, up, down = map(int, input().split())
presses = {start: 0}
queue = [start]
for floor in queue:
    for to in floor + up, floor - down:
        if 1 <= to <= floors and to not in presses:
            presses[to] = presses[floor] + 1
            queue.append(to)
print(presses.get(goal, "use the stairs"))
