"""Takes the best match over all members."""


def solution(id_pw: list[str], db: list[list[str]]) -> str:
    return ["fail", "wrong pw", "login"][max((row[0] == id_pw[0]) + (row == id_pw) for row in db)]
