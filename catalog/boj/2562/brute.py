"""Sorts the numbers with their places."""
print(*sorted((int(input()), place) for place in range(1, 10))[-1], sep="\n")
