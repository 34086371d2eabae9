"""The driver for Python: worker.py SOURCE FUNCTION MODE. See runner/worker/protocol.h.

Each case runs the compiled source in a new module. What a submission can change outside its
module (other modules' attributes, the recursion limit, the streams) is put back afterwards.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, NoReturn

REQUESTS, REPLIES = 3, 4
MODULE = "submission"
FILE_NAME = "submission.py"
SIGTERM = 15
MOST_FRAMES = 8

# Taken now, as a submission may replace the modules' attributes.
write, now = os.write, time.perf_counter_ns
Module = type(sys)


class NoEntryPoint(Exception):
    """The source has no function to call."""


class Interpreter:
    """The state that outlives a module."""

    def __init__(self) -> None:
        self.recursion_limit = sys.getrecursionlimit()
        self.output = os.dup(1)
        self.attributes: dict[ModuleType, dict[str, object]] = {}
        self.real_import = builtins.__import__
        # Only the submission's own imports are watched; libraries may keep their caches.
        vars(builtins)["__import__"] = self.watching_import
        self.watch(builtins)

    def watch(self, module: ModuleType) -> None:
        if module not in self.attributes:
            self.attributes[module] = vars(module).copy()

    def watching_import(self, name: str, *rest: Any, **named: Any) -> ModuleType:
        module = self.real_import(name, *rest, **named)
        if rest and rest[0] and rest[0].get("__name__") == MODULE:
            self.watch(module)
        return module

    def reset(self) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        for module, saved in self.attributes.items():
            current = vars(module)
            if current != saved:
                for name in current.keys() - saved.keys():
                    if isinstance(current[name], Module):  # a submodule, imported since
                        saved[name] = current[name]
                    else:
                        del current[name]
                current.update(saved)
        os.dup2(self.output, 1)
        os.dup2(self.output, 2)
        for name, descriptor in ("stdout", 1), ("stderr", 2):
            if getattr(sys, name).closed:
                stream = open(descriptor, "w", encoding="utf-8", closefd=False)
                setattr(sys, name, stream)


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except Exception:  # the submission closed or replaced it
            pass


def flush_and_die(*_: object) -> NoReturn:
    flush()
    os._exit(1)


def describe(value: object) -> str:
    if value is None:
        return "nothing (None)"
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**63:
        value = int(value)
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number: int = value.__index__()
        bits = number.bit_length()
        return str(number) if bits < 256 else f"a number of {bits} bits"
    return repr(value)[:1000]


def describe_error(error: BaseException, lines: list[str]) -> str:
    places = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == FILE_NAME:
            places.append((code.co_name, trace.tb_lineno))
        trace = trace.tb_next
    cause = str(error)[:1000]
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        cause = error.msg
        places.append(("<module>", error.lineno or 1))
    text = f"{type(error).__name__}: {cause}".removesuffix(": ")
    for function, line in places[: -MOST_FRAMES - 1 : -1]:
        source = "".join(lines[line - 1 : line]).strip()[:200]
        text += f"\nat {function} ({FILE_NAME}:{line}): {source}"
    return text


def missing(name: str, code: CodeType) -> NoEntryPoint:
    others = [c.co_name for c in code.co_consts if isinstance(c, type(code))]
    listed = ", ".join(f"`{other}`" for other in others[:5] if other.isidentifier())
    found = f"defines only {listed}" if listed else "defines none: is it commented out?"
    return NoEntryPoint(f"no function `{name}` found; this file {found}")


def prepare(source: str, name: str) -> CodeType:
    code: CodeType = compile(source, FILE_NAME, "exec", dont_inherit=True)
    # Known before it runs, or a program that reads stdin would fail for that instead.
    if name not in code.co_names:
        raise missing(name, code)
    return code


def run_case(code: CodeType, name: str, request: str) -> str:
    arguments = [
        field.split("\x1f")[1:] if field[0] == "s" else int(field[1:])
        for field in request[:-1].split("\x1e")
    ]
    module = sys.modules[MODULE] = Module(MODULE)
    module.__file__ = FILE_NAME
    exec(code, vars(module))
    function = vars(module).get(name)
    if not callable(function):
        raise missing(name, code)
    started = now()
    value = function(*arguments)
    return f"value {now() - started} {describe(value)}"


def main() -> None:
    path, name, mode = sys.argv[1:]
    del sys.argv[1:]
    with open(path, encoding="utf-8", errors="replace") as file:
        source = file.read()
    # `signal` would import `enum`, a third of the time that a start takes.
    __import__("_signal").signal(SIGTERM, flush_and_die)
    interpreter = Interpreter() if mode != "cold" else None
    code = None
    write(REPLIES, b"ready\n")

    for request in io.open(REQUESTS, encoding="utf-8", newline="\n"):
        try:
            code = code or prepare(source, name)
            reply = run_case(code, name, request)
        except NoEntryPoint as error:
            reply = f"no_entry_point {error}"
        except MemoryError:
            reply = "memory"
        except BaseException as error:
            kind = "threw" if code else "no_entry_point"
            reply = kind + " " + describe_error(error, source.split("\n"))
        flush()
        write(REPLIES, reply.replace("\n", "\x1f").encode(errors="replace") + b"\n")
        if interpreter:
            interpreter.reset()


main()
