"""Walks forward from every moment until the price drops."""


def solution(prices: list[int]) -> list[int]:
    durations = []
    for start, price in enumerate(prices):
        end = start
        while end + 1 < len(prices) and prices[end] >= price:
            end += 1
        durations.append(end - start)
    return durations
