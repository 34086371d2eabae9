"""Deletes from the back."""


def solution(my_string: str, indices: list[int]) -> str:
    for at in sorted(indices, reverse=True):
        my_string = my_string[:at] + my_string[at + 1 :]
    return my_string
