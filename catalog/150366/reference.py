"""Merged cells share one group, which holds their value."""
from collections import defaultdict
from dataclasses import dataclass


@dataclass
class Group:
    value: str = ""


def solution(commands: list[str]) -> list[str]:
    groups: defaultdict[tuple[str, ...], Group] = defaultdict(Group)
    printed = []
    for name, *words in map(str.split, commands):
        cell = tuple(words[:2])
        if name == "PRINT":
            printed.append(groups[cell].value or "EMPTY")
        elif name == "MERGE":
            kept, other = groups[cell], groups[tuple(words[2:])]
            kept.value = kept.value or other.value
            groups.update({at: kept for at, group in groups.items() if group is other})
        elif name == "UNMERGE":
            old = groups[cell]
            groups.update({at: Group() for at, group in groups.items() if group is old})
            groups[cell].value = old.value
        elif len(words) == 3:
            groups[cell].value = words[2]
        else:
            for group in groups.values():
                if group.value == words[0]:
                    group.value = words[1]
    return printed
