"""Reads from the end, and carries the factors backwards."""


def solution(dart_result: str) -> int:
    total, factor, earlier, power = 0, 1, 1, 1
    for symbol in reversed(dart_result.replace("10", "A")):
        if symbol == "*":
            factor, earlier = 2 * factor, 2
        elif symbol == "#":
            factor = -factor
        elif symbol in "SDT":
            power = {"S": 1, "D": 2, "T": 3}[symbol]
        else:
            total += factor * int(symbol, 11) ** power
            factor, earlier = earlier, 1
    return total
