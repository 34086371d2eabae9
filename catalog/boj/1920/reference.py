"""Looks each number up in a set. O(n + m)."""
input()
known = set(input().split())
input()
print("\n".join("1" if word in known else "0" for word in input().split()))
