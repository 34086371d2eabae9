"""Takes both ends of the sorted numbers."""
input()
numbers = sorted(map(int, input().split()))
print(numbers[0], numbers[-1])
