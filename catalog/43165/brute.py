"""Lists the value of every choice of signs."""


def solution(numbers: list[int], target: int) -> int:
    values = [0]
    for number in numbers:
        values = [value + signed for value in values for signed in (number, -number)]
    return values.count(target)
