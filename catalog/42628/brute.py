"""Keeps a plain list, and searches it for every deletion."""


def solution(operations: list[str]) -> list[int]:
    numbers = []
    for operation in operations:
        if operation.startswith("I"):
            numbers.append(int(operation[2:]))
        elif numbers:
            numbers.remove(max(numbers) if operation == "D 1" else min(numbers))
    return [max(numbers, default=0), min(numbers, default=0)]
