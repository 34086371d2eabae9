"""Some best choice pairs only neighbours in sorted order. O(n log n)."""
numbers = sorted(int(input()) for _ in range(int(input())))
before, best = 0, numbers[0]
for previous, number in zip(numbers, numbers[1:]):
    before, best = best, max(best + number, before + previous * number)
print(best)
