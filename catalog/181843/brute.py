"""Tries every start."""


def solution(my_string: str, target: str) -> int:
    return int(any(my_string.startswith(target, at) for at in range(len(my_string))))
