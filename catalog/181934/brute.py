"""Looks the comparison up."""


def solution(ineq: str, eq: str, n: int, m: int) -> int:
    return int({">=": n >= m, "<=": n <= m, ">!": n > m, "<!": n < m}[ineq + eq])
