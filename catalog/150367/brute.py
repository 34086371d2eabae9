"""Pads the digits to each full size, and splits them at the middle."""


def is_tree(bits: str) -> bool:
    middle = len(bits) // 2
    if "1" not in bits:
        return True
    return bits[middle] == "1" and is_tree(bits[:middle]) and is_tree(bits[middle + 1 :])


def solution(numbers: list[int]) -> list[int]:
    return [
        int(any(x < 2 ** size and is_tree(f"{x:0{size}b}") for size in (1, 3, 7, 15, 31, 63)))
        for x in numbers
    ]
