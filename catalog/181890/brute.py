"""Matches the joined letters against a pattern."""

import re


def solution(str_list: list[str]) -> list[str]:
    match = re.match("([ud]*)l|[ud]*r(.*)", "".join(str_list))
    return list(match[1] or match[2] or "") if match else []
