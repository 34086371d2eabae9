"""Looks at every number with few enough digits."""


def solution(numbers: str) -> int:
    return sum(
        all(str(number).count(digit) <= numbers.count(digit) for digit in str(number))
        and all(number % divisor for divisor in range(2, number))
        for number in range(2, 10 ** len(numbers))
    )
