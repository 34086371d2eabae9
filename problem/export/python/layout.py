"""Reads an input that is laid out strictly: one space between values, and a line feed after each
line."""

import re
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, Optional, Union

# A count takes the values read so far, and the number of the line among those that repeat.
Count = Callable[[dict[str, Any], int], int]


class LayoutError(Exception):
    pass


class Field(NamedTuple):
    name: str
    kind: str  # integer, real, word or line
    decimals: int = 0
    length: Optional[Count] = None


class Repeated(NamedTuple):
    names: list[str]
    # A name stands for a count that is not written: it runs to the end, or to the next fixed line.
    times: Union[Count, str]
    body: list[Any]


# A fixed line, a line of fields, or parts that repeat.
Part = Union[str, list[Field], Repeated]

INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
REAL = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.([0-9]+))?")
WORD = re.compile(r"[^ \t\v\f]+")


def parse_token(field: Field, token: str) -> Any:
    if field.kind == "integer" and INTEGER.fullmatch(token) and -(2**63) <= int(token) < 2**63:
        return int(token)
    if field.kind == "real" and (match := REAL.fullmatch(token)):
        if len(match[1] or "") <= field.decimals:
            return float(token)
    if field.kind == "word" and WORD.fullmatch(token):
        return token
    raise LayoutError(f"`{field.name}` cannot be {token[:40]!r}")


class InputReader:
    def __init__(self, text: str) -> None:
        if "\r" in text or "\0" in text or text[-1:] not in ("", "\n"):
            raise LayoutError("each line must end with a line feed alone")
        self.lines = deque(text.split("\n")[:-1])
        self.values: dict[str, Any] = {}

    def take_line(self) -> str:
        if not self.lines:
            raise LayoutError("the input ends too early")
        return self.lines.popleft()

    def count(self, count: Count, index: int) -> int:
        value = count(self.values, index)
        if value < 0:
            raise LayoutError(f"there would be {value} of something")
        return value

    def read_fields(self, fields: list[Field], index: int) -> None:
        line = self.take_line()
        tokens = deque(line.split(" ") if line else [])
        for field in fields:
            if field.kind == "line":
                self.values[field.name] = " ".join(tokens)
                return
            length = self.count(field.length, index) if field.length else 1
            if len(tokens) < length:
                raise LayoutError(f"a line ends before `{field.name}` does")
            row = [parse_token(field, tokens.popleft()) for _ in range(length)]
            self.values[field.name] = row if field.length else row[0]
        if tokens:
            raise LayoutError(f"a line should have ended after `{fields[-1].name}`")

    def read_repeated(self, part: Repeated, index: int, closing: Optional[Part]) -> None:
        arrays: dict[str, list[Any]] = {name: [] for name in part.names}
        wanted = None if isinstance(part.times, str) else self.count(part.times, index)
        turn = 0
        while (self.lines and self.lines[0] != closing) if wanted is None else turn < wanted:
            self.read_block(part.body, turn)
            for name, array in arrays.items():
                array.append(self.values[name])
            turn += 1
        self.values.update(arrays)
        if isinstance(part.times, str):
            self.values[part.times] = turn

    def read_block(self, parts: list[Part], index: int) -> None:
        for part, following in zip(parts, [*parts[1:], None]):
            if isinstance(part, Repeated):
                self.read_repeated(part, index, following)
            elif isinstance(part, list):
                self.read_fields(part, index)
            elif self.take_line() != part:
                raise LayoutError(f"expected the line {part!r}")


def read_input(parts: list[Part], text: str) -> dict[str, Any]:
    reader = InputReader(text)
    reader.read_block(parts, 0)
    if reader.lines:
        raise LayoutError("the input should have ended earlier")
    return reader.values
