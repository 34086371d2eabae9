"""Sorts a list before each removal."""
items: list[int] = []
for _ in range(int(input())):
    if x := int(input()):
        items.append(x)
    else:
        items.sort(key=lambda item: (abs(item), item))
        print(items.pop(0) if items else 0)
