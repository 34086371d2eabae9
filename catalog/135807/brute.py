"""Tries every divisor of each hand's smallest card."""

from math import isqrt


def divisors(number: int) -> list[int]:
    small = [factor for factor in range(1, isqrt(number) + 1) if number % factor == 0]
    return small + [number // factor for factor in small]


def solution(hand_a: list[int], hand_b: list[int]) -> int:
    best = 0
    for own, other in ((hand_a, hand_b), (hand_b, hand_a)):
        for divisor in divisors(min(own)):
            if all(card % divisor == 0 for card in own) and all(card % divisor for card in other):
                best = max(best, divisor)
    return best
