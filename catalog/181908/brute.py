"""Lists all suffixes."""


def solution(my_string: str, is_suffix: str) -> int:
    return [my_string[at:] for at in range(len(my_string))].count(is_suffix)
