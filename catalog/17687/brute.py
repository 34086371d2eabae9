"""Locates each wanted digit by skipping the numbers of one digit, of two digits, and so on."""


def digit_at(position: int, base: int) -> str:
    width, first, end = 1, 0, base
    while position >= (end - first) * width:
        position -= (end - first) * width
        width, first, end = width + 1, end, end * base
    number = first + position // width
    return format(number // base ** (width - 1 - position % width) % base, "X")


def solution(n: int, t: int, m: int, p: int) -> str:
    return "".join(digit_at(position, n) for position in range(p - 1, t * m, m))
