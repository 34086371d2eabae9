"""Passes each sale up until nothing is left, which takes five steps at most."""


def solution(
    enroll: list[str], referral: list[str], seller: list[str], amount: list[int]
) -> list[int]:
    referrer = dict(zip(enroll, referral))
    profits = dict.fromkeys(enroll, 0)
    for name, count in zip(seller, amount):
        money = 100 * count
        while money > 0 and name != "-":
            profits[name] += money - money // 10
            name, money = referrer[name], money // 10
    return list(profits.values())
