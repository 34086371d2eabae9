"""Each new house merges the estates that it touches."""
estates: list[list[complex]] = []
for r in range(int(input())):
    for new in [complex(r, c) for c, cell in enumerate(input()) if cell == "1"]:
        near = [estate for estate in estates if new - 1 in estate or new - 1j in estate]
        estates = [estate for estate in estates if estate not in near] + [sum(near, [new])]
print(len(estates), *sorted(map(len, estates)), sep="\n")
