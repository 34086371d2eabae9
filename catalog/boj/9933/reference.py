"""Looks up each word's reverse in a set. O(n)."""
import sys

words = sys.stdin.read().split()[1:]
listed = set(words)
password = next(word for word in words if word[::-1] in listed)
print(len(password), password[len(password) // 2])
