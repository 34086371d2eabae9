"""Tests every range around a switch for being a palindrome."""
n = int(input())
on = list(map(int, input().split()))
for _ in range(int(input())):
    kind, number = map(int, input().split())
    parts = [on[number - 1 - r : number + r] for r in range(min(number, n - number + 1))]
    reach = max(len(part) for part in parts if part == part[::-1]) // 2
    on = [
        state ^ (at % number == 0 if kind == 1 else abs(at - number) <= reach)
        for at, state in enumerate(on, 1)
    ]
for at, state in enumerate(on, 1):
    print(state, end=" " if at % 20 else "\n")
