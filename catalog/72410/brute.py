"""Takes one character at a time, for as long as there is room."""


def solution(new_id: str) -> str:
    name = ""
    for symbol in new_id.lower():
        allowed = symbol.isalnum() or symbol in "-_" or symbol == "." and name[-1:] not in ("", ".")
        if allowed and len(name) < 15:
            name += symbol
    name = name.removesuffix(".") or "a"
    while len(name) < 3:
        name += name[-1]
    return name
