"""Checks that each skill of the chain in a tree has its prerequisite earlier in that tree."""


def solution(skill: str, skill_trees: list[str]) -> int:
    return sum(
        all(
            before in tree[: tree.index(after)]
            for before, after in zip(skill, skill[1:])
            if after in tree
        )
        for tree in skill_trees
    )
