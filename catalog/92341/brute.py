"""Pairs each car's entries with its exits, and charges one unit of time after another."""


def solution(fees: list[int], records: list[str]) -> list[int]:
    base_minutes, base_fee, unit_minutes, unit_fee = fees
    rows = [record.split() for record in records]
    charges = []
    for car in sorted({car for _, car, _ in rows}):
        clocks = [clock for clock, other, _ in rows if other == car] + ["23:59"]
        times = [int(clock[:2]) * 60 + int(clock[3:]) for clock in clocks]
        parked = sum(left - entered for entered, left in zip(times[::2], times[1::2]))
        charges.append(base_fee + unit_fee * len(range(base_minutes, parked, unit_minutes)))
    return charges
