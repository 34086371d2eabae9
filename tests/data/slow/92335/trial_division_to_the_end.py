# Trial division runs up to the number itself, so it ends early only when the number is not a large prime.
def is_prime(x):
    if x < 2:
        return False
    for d in range(2, x):
        if x % d == 0:
            return False
    return True


def solution(n, k):
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    return sum(is_prime(int(part)) for part in digits.split("0") if part)
