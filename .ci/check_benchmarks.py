#!/usr/bin/env python3
"""Fails when Google Benchmark's JSON holds an error or no result: the program itself exits 0."""

import json
import sys
from pathlib import Path


def main() -> int:
    runs = json.loads(Path(sys.argv[1]).read_bytes())["benchmarks"]
    errors = [run for run in runs if run.get("error_occurred")]
    for run in errors:
        print(f"{run['name']}: {run['error_message']}", file=sys.stderr)
    return 1 if errors or not runs else 0


if __name__ == "__main__":
    sys.exit(main())
