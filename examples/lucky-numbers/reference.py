"""Counts the smaller lucky numbers by their length, or by their first smaller digit. O(digits)."""


def lucky_below(limit: int, lucky: list[int]) -> int:
    digits = [int(digit) for digit in str(limit)]
    leading = [digit for digit in lucky if digit > 0]
    count: int = sum(len(leading) * len(lucky) ** rest for rest in range(len(digits) - 1))
    for at, digit in enumerate(digits):
        smaller = sum(choice < digit for choice in (lucky if at > 0 else leading))
        count += smaller * len(lucky) ** (len(digits) - at - 1)
        if digit not in lucky:
            break
    return count


def solution(low: int, high: int, unlucky: str) -> int:
    lucky = [digit for digit in range(10) if str(digit) not in unlucky]
    return lucky_below(high + 1, lucky) - lucky_below(low, lucky)
