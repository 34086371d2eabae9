"""Tries every change of one or two bits."""


def next_number(number: int) -> int:
    bits = [1 << place for place in range(number.bit_length() + 1)]
    return min(other for a in bits for b in bits if (other := number ^ (a | b)) > number)


def solution(numbers: list[int]) -> list[int]:
    return [next_number(number) for number in numbers]
