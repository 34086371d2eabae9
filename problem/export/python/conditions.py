"""The functions of ricochet's constraints, and the test of a condition for every index."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

# Each of these takes the values of the index variables.
Term = Callable[[tuple[int, ...]], Any]


class MissingItem(Exception):
    """A condition says nothing of an index at which one of its items does not exist."""


UNDEFINED = (ArithmeticError, ValueError, IndexError)


def remembered(function: Callable[..., Any]) -> Callable[..., Any]:
    """A condition may ask the same of a whole array once for each of its items."""
    latest: dict[tuple[Any, ...], tuple[Any, Any]] = {}

    def recall(subject: Any, *rest: Any) -> Any:
        if not isinstance(subject, (list, str)) or len(subject) < 32:
            return function(subject, *rest)
        key = (id(subject), repr(rest))
        if key not in latest:
            latest[key] = (subject, function(subject, *rest))  # The subject keeps its id in use.
        return latest[key][1]

    return recall


def item(sequence: Sequence[Any], index: int) -> Any:
    if not 0 <= index < len(sequence):
        raise MissingItem
    return sequence[index]


def scalars(value: Any) -> list[Any]:
    return [leaf for each in value for leaf in scalars(each)] if type(value) is list else [value]


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if type(value) is list else value


def occurrences(where: Any) -> Counter[Any]:
    """Of the items at any depth, and of the characters of strings."""
    found: Counter[Any] = Counter()
    for each in where:
        found[frozen(each)] += 1
        if type(each) is list or (type(each) is str and len(each) > 1):
            found.update(occurrences(each))
    return found


column = remembered(lambda rows, index: [item(row, index) for row in rows])
total = remembered(lambda value: sum(scalars(value)))
least = remembered(lambda *values: min(scalars(list(values))))
greatest = remembered(lambda *values: max(scalars(list(values))))
split = remembered(str.split)
members = remembered(lambda array: set(map(frozen, array)))
tally = remembered(occurrences)


def count(where: Any, what: Any) -> int:
    return int(tally(where)[frozen(what)])


def is_in(what: Any, where: Any) -> bool:
    return what in where if type(where) is str else frozen(what) in members(where)


def is_distinct(array: Any) -> bool:
    return len(members(array)) == len(array)


def is_sorted(array: Any) -> bool:
    return all(one <= other for one, other in zip(array, array[1:]))


def is_permutation(array: list[int]) -> bool:
    return sorted(array) == list(range(1, len(array) + 1))


def is_symmetric(matrix: list[Any]) -> bool:
    is_square = all(len(row) == len(matrix) for row in matrix)
    return is_square and list(map(tuple, matrix)) == list(zip(*matrix))


def count_joins(edges: list[Any], first: int, last: int) -> int:
    """How many edges join two parts that were apart."""
    if first > last or not all(first <= row[end] <= last for row in edges for end in (0, 1)):
        raise ValueError
    parent: dict[int, int] = {}

    def root(node: int) -> int:
        while node in parent:
            parent[node] = parent.get(parent[node], parent[node])
            node = parent[node]
        return node

    for row in edges:
        if (one := root(row[0])) != (other := root(row[1])):
            parent[one] = other
    return len(parent)


def is_connected(edges: list[Any], first: int, last: int) -> bool:
    return count_joins(edges, first, last) == last - first


def is_forest(edges: list[Any], first: int, last: int) -> bool:
    return count_joins(edges, first, last) == len(edges)


def is_tree(edges: list[Any], first: int, last: int) -> bool:
    return count_joins(edges, first, last) == len(edges) == last - first


def is_simple(edges: list[Any]) -> bool:
    return len({frozenset(row[:2]) for row in edges if row[0] != row[1]}) == len(edges)


def is_acyclic(edges: list[Any]) -> bool:
    entering = Counter(row[1] for row in edges)
    targets: dict[Any, list[Any]] = {}
    for row in edges:
        targets.setdefault(row[0], []).append(row[1])
    free = [node for node in targets if not entering[node]]
    for node in free:
        for target in targets.get(node, []):
            entering[target] -= 1
            if not entering[target]:
                free.append(target)
    return not any(entering.values())


class Formula(NamedTuple):
    value: Term
    # For each index variable, a sequence and a place in it that is linear in that variable.
    ranges: list[tuple[Term, Term]]
    items: list[Term]

    def indexes(self, outer: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
        if len(outer) == len(self.ranges):
            yield outer
            return
        sequence, place = self.ranges[len(outer)]
        try:
            size = len(sequence(outer))
            start = place((*outer, 0))
            step = place((*outer, 1)) - start
        except (MissingItem, *UNDEFINED):
            return
        low, high = sorted((-start // step, (size - 1 - start) // step)) if step else (0, size - 1)
        for index in range(max(low, 0), high + 1):
            yield from self.indexes((*outer, index))

    def lacks_an_item(self, indexes: tuple[int, ...]) -> bool:
        for access in self.items:
            try:
                access(indexes)
            except MissingItem:
                return True
            except UNDEFINED:
                continue
        return False

    def holds_at(self, indexes: tuple[int, ...]) -> bool:
        try:
            if self.value(indexes):
                return True
        except (MissingItem, *UNDEFINED):
            pass
        return bool(indexes) and self.lacks_an_item(indexes)

    def holds(self) -> bool:
        return all(map(self.holds_at, self.indexes()))

    def first_value(self) -> Any:
        for indexes in self.indexes():
            try:
                return self.value(indexes)
            except (MissingItem, *UNDEFINED):
                continue
        raise ValueError
