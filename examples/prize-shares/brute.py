"""Every 1000 divides exactly. Pays the rest a coin at a time, to whoever is owed most."""


def solution(prize: int, percents: list[int]) -> list[int]:
    paid = [prize // 1000 * 10 * percent for percent in percents]
    while sum(paid) < prize:
        owed = [prize * percent - 100 * got for percent, got in zip(percents, paid)]
        paid[owed.index(max(owed))] += 10
    return paid
