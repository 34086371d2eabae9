"""Calls `solution` on the boards of boards.txt for a second, and prints the calls a second."""

import runpy
import time
from pathlib import Path


def main() -> None:
    solution = runpy.run_path("solution.py")["solution"]
    boards = [line.split() for line in Path("boards.txt").read_text().splitlines()]
    started = time.perf_counter()
    calls = 0
    while (spent := time.perf_counter() - started) < 1:
        for board in boards:
            solution(board)
        calls += len(boards)
    print(calls / spent)


main()
