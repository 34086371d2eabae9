"""Adds up multiples of the second matrix's rows."""


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    product = [[0] * len(arr2[0]) for _ in arr1]
    for r, row in enumerate(arr1):
        for factor, other in zip(row, arr2):
            product[r] = [total + factor * item for total, item in zip(product[r], other)]
    return product
