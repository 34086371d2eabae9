"""Looks at which of two ranges has items."""
a, b = map(int, input().split())
print("<" * bool(range(a, b)) + ">" * bool(range(b, a)) or "==")
