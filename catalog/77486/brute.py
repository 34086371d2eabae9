"""Goes from the newest member to the oldest, each with a list of the payments received."""


def solution(
    enroll: list[str], referral: list[str], seller: list[str], amount: list[int]
) -> list[int]:
    payments = [(name, 100 * count) for name, count in zip(seller, amount)]
    profits = []
    for member, referrer in zip(enroll[::-1], referral[::-1]):
        received = [money for name, money in payments if name == member]
        payments += [(referrer, money // 10) for money in received]
        profits.append(sum(received) - sum(money // 10 for money in received))
    return profits[::-1]
