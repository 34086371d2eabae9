"""Builds each count of divisors from the exponents of the primes. O(n log log n)."""


def solution(number: int, limit: int, power: int) -> int:
    counts = [1] * (number + 1)
    for prime in range(2, number + 1):
        if counts[prime] == 1:
            step, exponent = prime, 1
            while step <= number:
                counts[step::step] = [
                    old // exponent * (exponent + 1) for old in counts[step::step]
                ]
                step, exponent = step * prime, exponent + 1
    return sum(power if count > limit else count for count in counts[1:])
