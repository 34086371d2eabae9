# Looks ahead from each price until one is lower. Quadratic if prices seldom fall.
def solution(prices):
    n = len(prices)
    answer = []
    for i, price in enumerate(prices):
        j = i
        while j < n - 1 and prices[j] >= price:
            j += 1
        answer.append(j - i)
    return answer
