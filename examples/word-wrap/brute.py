"""Cuts at the last space that leaves a line short enough."""


def solution(text: str, width: int) -> list[str]:
    lines = []
    while len(text) > width:
        cut = text.rindex(" ", 0, width + 1)
        lines.append(text[:cut])
        text = text[cut + 1 :]
    return lines + [text]
