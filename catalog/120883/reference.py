"""Looks the name up. O(n)."""


def solution(id_pw: list[str], db: list[list[str]]) -> str:
    name, password = id_pw
    passwords = {member: secret for member, secret in db}
    if name not in passwords:
        return "fail"
    return "login" if passwords[name] == password else "wrong pw"
