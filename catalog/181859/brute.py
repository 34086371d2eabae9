"""What remains alternates, so its signed length says everything."""


def solution(arr: list[int]) -> list[int]:
    balance = sum(1 if bit == at % 2 else -1 for at, bit in enumerate(arr))
    return [(at + (balance < 0)) % 2 for at in range(abs(balance))] or [-1]
