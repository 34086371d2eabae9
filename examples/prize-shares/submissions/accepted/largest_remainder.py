def solution(prize, percents):
    shares = []
    remainders = []
    for winner, percent in enumerate(percents):
        coins, remainder = divmod(prize * percent, 1000)
        shares.append(coins * 10)
        remainders.append((-remainder, winner))
    left = (prize - sum(shares)) // 10
    for _, winner in sorted(remainders)[:left]:
        shares[winner] += 10
    return shares
