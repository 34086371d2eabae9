"""Masks each digit that four more follow."""

import re


def solution(phone_number: str) -> str:
    return re.sub(r"\d(?=\d{4})", "*", phone_number)
