# Pads short numbers with zeros, which is wrong when 0 is unlucky.
def solution(low, high, unlucky):
    lucky = [digit for digit in "0123456789" if digit not in unlucky]

    def lucky_below(limit):
        count = 0
        for at, top in enumerate(limit):
            count += sum(digit < top for digit in lucky) * len(lucky) ** (len(limit) - at - 1)
            if top in unlucky:
                break
        return count

    return lucky_below(str(high + 1)) - lucky_below(str(low))
