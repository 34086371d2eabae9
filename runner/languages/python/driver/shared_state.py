"""The state that outlives a submission's module, and must be put back for the next case.

Looking at all of it takes longer than a small case, so that happens once for many cases. A part
that is then found changed is put back after every case from there on.
"""

from __future__ import annotations

import builtins
import gc
import os
import sys

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

    # Puts one part back, and returns whether it had changed.
    Restore = Callable[[], bool]

Module = type(sys)
IMMUTABLE_TYPE = 1 << 8  # a bit of `type.__flags__`
STREAMS = ("stdin", "stdout", "stderr")

# Taken now, as a submission may replace the modules' attributes.
dup2, sameopenfile, set_recursion_limit = os.dup2, os.path.sameopenfile, sys.setrecursionlimit


def differs(current: object, saved: object) -> bool:
    try:
        return current != saved
    except Exception:  # NumPy's arrays refuse to be compared
        return True


def watch_attributes(owner: object, saved: dict[str, Any]) -> Restore:
    current = vars(owner)

    def restore() -> bool:
        if not differs(current, saved):
            return False
        for name in current.keys() - saved.keys():
            if getattr(current[name], "__name__", "") == f"{saved.get('__name__')}.{name}":
                saved[name] = current[name]  # a submodule, imported since
            else:
                delattr(owner, name)
        for name, value in saved.items():
            if name not in current or current[name] is not value:
                setattr(owner, name, value)
        return True

    return restore


def watch_setting(read: Callable[[], Any], write: Callable[[Any], object]) -> Restore:
    saved = read()

    def restore() -> bool:
        try:
            changed = differs(read(), saved)
        except OSError:  # it removed the folder that it was in
            changed = True
        if changed:
            write(saved)
        return changed

    return restore


def watch_contents(container: Any) -> Restore:
    def write(saved: Any) -> None:
        container.clear()
        (container.extend if isinstance(container, list) else container.update)(saved)

    return watch_setting(container.copy, write)


def watch_streams(saved_sys: dict[str, Any]) -> Restore:
    copies = [os.dup(descriptor) for descriptor in range(len(STREAMS))]

    def is_intact(descriptor: int, name: str) -> bool:
        try:
            stream = getattr(sys, name)
            same_file = sameopenfile(descriptor, copies[descriptor])
            return stream is saved_sys[name] and not stream.closed and same_file
        except (AttributeError, OSError, ValueError):  # deleted, closed or detached
            return False

    def set_stream(name: str, stream: object) -> None:
        for key in name, f"__{name}__":
            vars(sys)[key] = saved_sys[key] = stream

    def restore() -> bool:
        broken = [pair for pair in enumerate(STREAMS) if not is_intact(*pair)]
        for _, name in broken:
            set_stream(name, None)  # first, as dropping a stream can close its descriptor
        for descriptor, name in broken:
            dup2(copies[descriptor], descriptor)
            mode = "w" if descriptor else "r"
            set_stream(name, open(descriptor, mode, encoding="utf-8", closefd=False))
        return bool(broken)

    return restore


def settings_of(module: Any) -> list[Restore]:
    """What a module keeps elsewhere than in its attributes."""
    name = module.__name__
    if name == "os":
        return [watch_contents(os.environ), watch_setting(os.getcwd, os.chdir)]
    if name == "gc":
        return [watch_setting(gc.isenabled, lambda _: gc.enable())]
    if name == "decimal":
        fresh = module.getcontext().copy()
        return [
            watch_setting(
                lambda: repr(module.getcontext()), lambda _: module.setcontext(fresh.copy())
            )
        ]
    if name == "sys" and hasattr(module, "get_int_max_str_digits"):
        return [watch_setting(module.get_int_max_str_digits, module.set_int_max_str_digits)]
    return []


class SharedState:
    def __init__(self, submission: str) -> None:
        self.submission = submission
        self.recursion_limit = sys.getrecursionlimit()
        self.watched: set[int] = {id(sys.modules), id(sys.path_importer_cache)}
        self.unchanged: list[Restore] = []
        self.changing: list[Restore] = []
        # Only the submission's own imports are watched; libraries may keep their caches.
        self.real_import = builtins.__import__
        vars(builtins)["__import__"] = self.watching_import
        saved_sys = vars(sys).copy()
        self.unchanged.append(watch_streams(saved_sys))
        self.watch(sys, saved_sys)
        self.watch(builtins)
        if sys.implementation.name == "cpython":
            gc.freeze()
            # As from Python 3.13 on. At 700, each case's top-level tables would be scanned.
            gc.set_threshold(max(gc.get_threshold()[0], 2000))

    def watch(self, value: Any, saved: dict[str, Any] | None = None) -> None:
        """Watches a module, with its public classes and containers, or one of those."""
        if id(value) in self.watched:
            return
        if isinstance(value, Module):
            self.watched.add(id(value))
            self.unchanged.append(watch_attributes(value, saved or vars(value).copy()))
            self.unchanged += settings_of(value)
            for name, member in list(vars(value).items()):
                if name == "path" or not (name.startswith("_") or isinstance(member, Module)):
                    self.watch(member)
        elif type(value) in (list, dict, set):
            self.watched.add(id(value))
            self.unchanged.append(watch_contents(value))
        elif isinstance(value, type) and not value.__flags__ & IMMUTABLE_TYPE:
            self.watched.add(id(value))
            self.unchanged.append(watch_attributes(value, dict(vars(value))))

    def watching_import(self, name: str, *rest: Any, **named: Any) -> ModuleType:
        module = self.real_import(name, *rest, **named)
        if sys._getframe(1).f_globals.get("__name__") == self.submission:
            self.watch(module)
            self.watch(sys.modules.get(name))
            for member in rest[2] or () if len(rest) > 2 else ():
                self.watch(vars(module).get(member))
        return module

    def restore_after_case(self) -> None:
        set_recursion_limit(self.recursion_limit)
        for restore in self.changing:
            restore()

    def restore_all(self) -> bool:
        """Returns whether a part had changed that the last cases did not get fresh."""
        changed = [restore for restore in self.unchanged if restore()]
        for restore in changed:
            self.unchanged.remove(restore)
        self.changing += changed
        return bool(changed)

    @staticmethod
    def left() -> str:
        """What cannot be put back, if there is any."""
        threading = sys.modules.get("threading")
        return "\x1fleft_threads" if threading and threading.active_count() > 1 else ""
