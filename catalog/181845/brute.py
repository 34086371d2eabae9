"""Takes digits off the end."""


def solution(n: int) -> str:
    text = ""
    while n:
        n, text = n // 10, "0123456789"[n % 10] + text
    return text
