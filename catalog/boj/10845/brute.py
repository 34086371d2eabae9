"""Keeps every number, and moves a mark past those that were taken."""
items: list[int] = []
head = 0
for _ in range(int(input())):
    name, *numbers = input().split()
    items += map(int, numbers)
    size = len(items) - head
    front, back = (items[head], items[-1]) if size else (-1, -1)
    if name != "push":
        print(dict(pop=front, front=front, back=back, size=size, empty=int(size == 0))[name])
    head += name == "pop" and size > 0
