"""Lists the weight and value of every subset that fits."""
n, k = map(int, input().split())
packs = {(0, 0)}
for _ in range(n):
    w, v = map(int, input().split())
    packs |= {(weight + w, value + v) for weight, value in packs if weight + w <= k}
print(max(value for _, value in packs))
