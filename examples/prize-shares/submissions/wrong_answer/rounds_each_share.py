# Rounded shares need not add up to the prize.
def solution(prize, percents):
    return [round(prize * percent / 1000) * 10 for percent in percents]
