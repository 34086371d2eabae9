"""Floods each patch. O(k)."""
for _ in range(int(input())):
    k = int(input().split()[2])
    left = {tuple(map(int, input().split())) for _ in range(k)}
    patches = 0
    while left:
        patches += 1
        patch = [min(left)]
        left.remove(patch[0])
        for x, y in patch:
            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= near
            patch += near
    print(patches)
