"""Tries every set of stairs."""
from itertools import product

scores = [int(input()) for _ in range(int(input()))]
ways = ("".join(way) + "1" for way in product("01", repeat=len(scores) - 1))
allowed = (way for way in ways if "00" not in way and "111" not in way)
print(max(sum(score * int(step) for score, step in zip(scores, way)) for way in allowed))
