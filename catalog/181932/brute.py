"""A switch changes both parities, so every second letter stays."""


def solution(code: str) -> str:
    return code.replace("1", "")[::2] or "EMPTY"
