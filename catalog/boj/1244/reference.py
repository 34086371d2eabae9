"""Flips the switches for each student. O(n k)."""
n = int(input())
on = list(map(int, input().split()))
for _ in range(int(input())):
    kind, number = map(int, input().split())
    low = high = number - 1
    while low > 0 and high < n - 1 and on[low - 1] == on[high + 1]:
        low, high = low - 1, high + 1
    for at in range(number - 1, n, number) if kind == 1 else range(low, high + 1):
        on[at] ^= 1
for start in range(0, n, 20):
    print(*on[start : start + 20])
