"""Looks at the last digits."""


def solution(num_list: list[int]) -> list[int]:
    return [sum(str(number)[-1] in ends for number in num_list) for ends in ("02468", "13579")]
