"""Keeps each thumb's row and column. O(n)."""


def solution(numbers: list[int], hand: str) -> str:
    thumbs = {"L": (3, 0), "R": (3, 2)}
    used = ""
    for number in numbers:
        row, column = divmod(number - 1, 3) if number else (3, 1)
        left, right = (abs(row - y) + abs(column - x) for y, x in thumbs.values())
        if column != 1:
            thumb = "L" if column == 0 else "R"
        elif left == right:
            thumb = hand[0].upper()
        else:
            thumb = "L" if left < right else "R"
        thumbs[thumb] = (row, column)
        used += thumb
    return used
