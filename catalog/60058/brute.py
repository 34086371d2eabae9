"""Follows the recursive definition to the letter."""


def is_correct(text: str) -> bool:
    while "()" in text:
        text = text.replace("()", "")
    return not text


def solution(p: str) -> str:
    if not p:
        return ""
    cut = next(end for end in range(2, len(p) + 1, 2) if 2 * p[:end].count("(") == end)
    u, v = p[:cut], p[cut:]
    if is_correct(u):
        return u + solution(v)
    return "(" + solution(v) + ")" + u[1:-1].translate(str.maketrans("()", ")("))
