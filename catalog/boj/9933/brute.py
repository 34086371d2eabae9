"""Compares every two words letter by letter, and each with itself."""
words = [input() for _ in range(int(input()))]
for at, one in enumerate(words):
    for other in words[at:]:
        if len(one) == len(other) and all(a == b for a, b in zip(one, reversed(other))):
            print(len(one), one[(len(one) - 1) // 2])
