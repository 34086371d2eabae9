"""Intersects two multisets."""

import re
from collections import Counter


def solution(x: str, y: str) -> str:
    shared = "".join(sorted((Counter(x) & Counter(y)).elements(), reverse=True))
    return re.sub("^0+", "0", shared) or "-1"
