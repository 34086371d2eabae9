"""Asks of every pair of users whether the one reported the other."""


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    filed = set(report)
    banned = [b for b in id_list if sum(f"{a} {b}" in filed for a in id_list) >= k]
    return [sum(f"{a} {b}" in filed for b in banned) for a in id_list]
