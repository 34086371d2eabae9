"""Runs the driver, and records the branches that run: recorder.py WORKER ARGUMENT...

See runner/profile/branches.h. Checks in the syntax tree cost far less than a trace function, and
they also tell apart the conditions of one line.
"""

from __future__ import annotations

import ast
import builtins
import os
import runpy
import sys

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from typing import Any

FILE_NAME = "submission.py"
DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)

log = os.dup2(os.open("samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), 64)
write, compile_source = os.write, compile
unreached: dict[int, bytes] = {}


def reach(point: int) -> None:
    if point in unreached:
        write(log, b"reached " + unreached.pop(point))


def branch(point: int, value: Any) -> Any:
    reach(point + (not value))
    return value


def declare(line: int, is_branch: bool) -> int:
    point = len(unreached)
    unreached[point] = b"%d %d\n" % (line, point + 1 if is_branch else 0)
    write(log, b"point " + unreached[point])
    return point


def call(name: str, point: int, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(point), *arguments], [])


def watched(test: ast.expr) -> ast.expr:
    if isinstance(test, ast.Constant):
        return test
    point = declare(test.lineno, True)
    declare(test.lineno, True)
    return ast.copy_location(call("_ricochet_branch", point, test), test)


def with_probes(block: list[ast.stmt]) -> list[ast.stmt]:
    probed: list[ast.stmt] = []
    for statement in block:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_text and not isinstance(statement, DECLARATIONS):
            probe = ast.Expr(call("_ricochet_reach", declare(statement.lineno, False)))
            probed.append(ast.copy_location(probe, statement))
        probed.append(statement)
    return probed


def add_probes(tree: ast.Module, is_program: bool) -> None:
    if not is_program:
        # A function's own tests, under `if __name__ == "__main__"`, are no part of it.
        tree.body = [
            each
            for each in tree.body
            if not (isinstance(each, ast.If) and "__name__" in ast.dump(each.test))
        ]
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.If, ast.While, ast.IfExp)):
            node.test = watched(node.test)
        elif isinstance(node, ast.BoolOp):
            node.values[:-1] = map(watched, node.values[:-1])
        elif isinstance(node, ast.comprehension):
            node.ifs = list(map(watched, node.ifs))
        for field in "body", "orelse", "finalbody":
            if isinstance(block := getattr(node, field, None), list):
                setattr(node, field, with_probes(block))


def main() -> None:
    def compile_with_probes(source: Any, name: Any, *options: Any, **named: Any) -> Any:
        if name == FILE_NAME:
            source = compile_source(source, name, "exec", ast.PyCF_ONLY_AST)
            add_probes(source, is_program)
            ast.fix_missing_locations(source)
        return compile_source(source, name, *options, **named)

    del sys.argv[0]
    is_program = sys.argv[3] == "program"
    vars(builtins).update(
        compile=compile_with_probes, _ricochet_reach=reach, _ricochet_branch=branch
    )
    sys.path[0] = os.path.dirname(sys.argv[0])
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
