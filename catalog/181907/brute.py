"""Takes one character at a time."""


def solution(my_string: str, n: int) -> str:
    return "".join(my_string[at] for at in range(n))
