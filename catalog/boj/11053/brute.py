"""Extends the best subsequence that ends in a smaller item."""
input()
found = [(0, 0)]
for number in map(int, input().split()):
    found.append((1 + max(length for length, last in found if last < number), number))
print(max(found)[0])
