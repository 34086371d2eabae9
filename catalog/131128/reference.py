"""Takes each digit as often as both numbers have it. O(n)."""


def solution(x: str, y: str) -> str:
    shared = "".join(digit * min(x.count(digit), y.count(digit)) for digit in "9876543210")
    if not shared:
        return "-1"
    return "0" if shared[0] == "0" else shared
