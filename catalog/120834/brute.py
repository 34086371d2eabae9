"""Takes digits off the end."""


def solution(age: int) -> str:
    text = ""
    while age:
        age, digit = divmod(age, 10)
        text = chr(ord("a") + digit) + text
    return text
