"""Sums the two kinds of term. O(n)."""


def solution(polynomial: str) -> str:
    terms = polynomial.split(" + ")
    slope = sum(int(term[:-1] or 1) for term in terms if "x" in term)
    constant = sum(int(term) for term in terms if "x" not in term)
    parts = ["x" if slope == 1 else f"{slope}x"] if slope else []
    return " + ".join(parts + ([str(constant)] if constant else []))
