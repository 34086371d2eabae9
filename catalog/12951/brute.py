"""Looks at the character before each one."""


def solution(s: str) -> str:
    return "".join(now.upper() if before == " " else now.lower() for before, now in zip(" " + s, s))
