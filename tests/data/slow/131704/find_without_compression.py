# The union-find that skips loaded boxes has no path compression, so its chains grow long.
def solution(order):
    parent = list(range(len(order) + 1))

    def find(x):
        while parent[x] != x:
            x = parent[x]
        return x

    newest = 0
    for loaded, box in enumerate(order):
        newest = max(newest, box)
        if find(newest) != box:
            return loaded
        parent[box] = box - 1
    return len(order)
