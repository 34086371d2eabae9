"""Searches a list for its greatest number."""
items: list[int] = []
for _ in range(int(input())):
    items.append(int(input()))
    if items[-1] == 0:
        print(max(items))
        items.remove(max(items))
