"""Each new cabbage merges the patches that it touches."""
for _ in range(int(input())):
    patches: list[list[complex]] = []
    for _ in range(int(input().split()[2])):
        x, y = map(int, input().split())
        new = complex(x, y)
        near = [patch for patch in patches if any(abs(new - old) == 1 for old in patch)]
        patches = [patch for patch in patches if patch not in near] + [sum(near, [new])]
    print(len(patches))
