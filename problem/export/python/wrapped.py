"""Runs the Python that came with the problem, whose text stands further down."""

import sys
from typing import Any


def load_hooks(source: str) -> dict[str, Any]:
    hooks: dict[str, Any] = {"__name__": "hooks"}
    exec(compile(source, "hooks.py", "exec"), hooks)
    return hooks


def exit_code_of(source: str, arguments: list[str]) -> int:
    """Runs a whole program in this process."""
    sys.argv[1:] = arguments
    try:
        exec(compile(source, "wrapped.py", "exec"), {"__name__": "__main__"})
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    return 0
