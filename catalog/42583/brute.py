"""Weighs the bridge at each moment when the next truck might enter, and takes the first to fit."""


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    exits: list[int] = []
    earliest = 1
    for truck in truck_weights:
        entry = min(
            now
            for now in [earliest] + exits
            if now >= earliest
            and truck + sum(other for other, left in zip(truck_weights, exits) if left > now)
            <= weight
        )
        exits.append(entry + bridge_length)
        earliest = entry + 1
    return exits[-1]
