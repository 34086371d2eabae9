"""Looks each code up. O(n)."""


CODES = (
    ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- "
    "-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.."
).split()


def solution(letter: str) -> str:
    return "".join(chr(ord("a") + CODES.index(code)) for code in letter.split())
