"""Runs a whole program as a function from its input to its output. See worker.py."""

from __future__ import annotations

import gc
import os
import sys
from os import dup2, fstat, ftruncate, lseek, pread, pwrite
from time import perf_counter_ns as now

import codec
from errors import FILE_NAME, describe_error

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any, NoReturn

INPUT_FILE, OUTPUT_FILE = 5, 6
STREAM_NAMES = ("stdin", "__stdin__", "stdout", "__stdout__")
Module = type(sys)
open_file = open


def open_streams(text: str) -> list[Any]:
    """A new stream for each of `STREAM_NAMES`."""
    ftruncate(INPUT_FILE, pwrite(INPUT_FILE, text.encode(), 0))
    ftruncate(OUTPUT_FILE, 0)
    streams = []
    for descriptor, (file, mode) in enumerate(((INPUT_FILE, "r"), (OUTPUT_FILE, "w"))):
        lseek(file, 0, 0)
        dup2(file, descriptor)
        streams += [open_file(descriptor, mode, 8192, "utf-8", "surrogateescape", "\n", False)] * 2
    return streams


def read_output() -> bytes:
    return pread(OUTPUT_FILE, fstat(OUTPUT_FILE).st_size, 0)


def join_threads() -> None:
    threading = sys.modules.get("threading")
    while threading and threading.active_count() > 1:
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()


def flush(stream: Any) -> None:
    try:
        stream.flush()
    except (AttributeError, OSError, ValueError):  # the program closed or replaced it
        pass


class Program:
    def __init__(self, path: str, send: Callable[[bytes], None]) -> None:
        with open(path, encoding="utf-8", errors="replace") as file:
            self.source = file.read()
        self.send = send
        self.code: CodeType | None = None
        self.scope: dict[str, Any] = {}
        self.ready_made: dict[str, object] = {}
        self.own_streams = {name: getattr(sys, name) for name in STREAM_NAMES}
        # A file left in a cycle would close its descriptor during a later case.
        self.opens_files = "open" in self.source or "FileIO" in self.source
        # The status and the output at a call of `os._exit`.
        self.stopped: tuple[int, bytes] | None = None
        vars(os)["_exit"] = self.stop

    def stop(self, status: int) -> NoReturn:
        self.stopped = self.stopped or (status, read_output())
        raise SystemExit

    def compile(self) -> CodeType:
        code: CodeType = compile(self.source, FILE_NAME, "exec", dont_inherit=True)
        self.code = code
        self.send(codec.reply(codec.CALLING))
        return code

    def run(self, code: CodeType) -> bytes | None:
        """The reply, if the program failed."""
        module = sys.modules["__main__"] = Module("__main__")
        self.scope = vars(module)
        self.scope.update(__file__=FILE_NAME, __builtins__=sys.modules["builtins"])
        try:
            exec(code, self.scope)
        except SystemExit as ending:
            return failure_of(ending.code)
        except MemoryError:
            return codec.reply(codec.MEMORY)
        except BaseException as error:
            return codec.reply(codec.THREW, describe_error(error))
        finally:
            join_threads()
        return None

    def answer(self, arguments: tuple[Any, ...]) -> bytes:
        try:
            code = self.code or self.compile()
        except Exception as error:
            return codec.reply(codec.NO_ENTRY_POINT, describe_error(error))
        streams = open_streams(arguments[0])
        vars(sys).update(zip(STREAM_NAMES, streams))
        self.stopped = None
        started = now()
        failure = self.run(code)
        flush(sys.stdout)
        flush(streams[-1])
        elapsed = now() - started
        # The files that the program opened itself are flushed as they are dropped.
        vars(sys).update(self.own_streams)
        self.scope.clear()
        del streams
        if self.opens_files:
            gc.collect()
            if sys.implementation.name == "cpython":
                gc.freeze()
        dup2(INPUT_FILE, 0)
        dup2(OUTPUT_FILE, 1)
        return self.reply(failure, elapsed)

    def reply(self, failure: bytes | None, nanoseconds: int) -> bytes:
        if self.stopped:
            failure = failure_of(self.stopped[0])
        output = self.stopped[1] if self.stopped else read_output()
        value = codec.pack_length(b"s", len(output)) + output
        return failure or codec.pack_timed_reply(codec.VALUE, 8 + len(value), nanoseconds) + value


def failure_of(code: object) -> bytes | None:
    status = 0 if code is None else code % 256 if isinstance(code, int) else 1
    return codec.reply(codec.THREW, codec.message("exited", str(status))) if status else None
