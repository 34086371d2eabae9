"""Walks down the binary tree of the codes."""


def solution(letter: str) -> str:
    tree = "??etianmsurwdkgohvf?l?pjbxcyzq"
    return "".join(
        tree[int("1" + code.replace(".", "0").replace("-", "1"), 2)] for code in letter.split()
    )
