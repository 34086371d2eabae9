"""Splits the digits as text, and tests the parts with Miller and Rabin's method."""

WITNESSES = (2, 3, 5, 7, 11, 13, 17)  # These decide every number below 3 * 10^14.


def is_prime(number: int) -> bool:
    if number <= WITNESSES[-1]:
        return number in WITNESSES
    odd, halvings = number - 1, 0
    while odd % 2 == 0:
        odd, halvings = odd // 2, halvings + 1
    return all(
        pow(witness, odd, number) == 1
        or any(pow(witness, odd << shift, number) == number - 1 for shift in range(halvings))
        for witness in WITNESSES
    )


def solution(n: int, k: int) -> int:
    digits = "".join(str(n // k**place % k) for place in reversed(range(n.bit_length())))
    return sum(is_prime(int(part)) for part in digits.split("0") if part)
