"""The names that LeetCode gives a source without any import."""

from __future__ import annotations

import builtins
import sys

# Where two modules have the same name, such as `Counter`, the later one wins. Built-ins stay.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json"
).split()


def ready_made_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for module in MODULES:
        exec(f"from {module} import *", names)
    for module in MODULES:
        names[module] = sys.modules[module]
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}
