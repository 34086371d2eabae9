"""Pads the last four digits with stars. O(n)."""


def solution(phone_number: str) -> str:
    return phone_number[-4:].rjust(len(phone_number), "*")
