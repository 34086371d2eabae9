"""Adds one emoticon at a time, keeping every list of the users' bills that can arise."""


def solution(users: list[list[int]], emoticons: list[int]) -> list[int]:
    possible = {(0,) * len(users)}
    for price in emoticons:
        possible = {
            tuple(
                bill + price * (100 - discount) // 100 if discount >= least else bill
                for bill, (least, _) in zip(bills, users)
            )
            for bills in possible
            for discount in (10, 20, 30, 40)
        }
    outcomes = []
    for bills in possible:
        paid = [bill for bill, (_, limit) in zip(bills, users) if bill < limit]
        outcomes.append([len(users) - len(paid), sum(paid)])
    return max(outcomes)
