"""Takes the least distance to n."""


def solution(num_list: list[int], n: int) -> int:
    return int(min(abs(number - n) for number in num_list) == 0)
