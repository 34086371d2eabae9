#!/usr/bin/env python3
"""Prints action.yml as a reusable workflow, as actionlint reads the steps only of workflows."""

import re
import sys
import textwrap
from pathlib import Path


def as_workflow(action: str) -> str:
    inputs = action.partition("\ninputs:\n")[2].partition("\nruns:\n")[0]
    typed = re.sub(r"(?m)^(    )description:", r"\1type: string\n\g<0>", inputs)
    steps = action.partition("\n  steps:\n")[2]
    return (
        f"on:\n  workflow_call:\n    inputs:\n{textwrap.indent(typed, '    ')}\n"
        f"jobs:\n  action:\n    runs-on: ubuntu-latest\n    steps:\n{steps}"
    )


if __name__ == "__main__":
    print(as_workflow(Path(sys.argv[1]).read_text("utf-8")), end="")
