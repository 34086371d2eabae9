"""Runs the Python that came with the problem, whose text stands further down."""

import sys
import traceback
from collections.abc import Callable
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


def is_accepted(accepts: Callable[[str], bool], output: str, answer: str) -> bool:
    """A check that crashes on an output, but takes the answer, was given no proper output."""
    try:
        return accepts(output)
    except Exception:
        traceback.print_exc()
        if accepts(answer):
            return False
        raise
