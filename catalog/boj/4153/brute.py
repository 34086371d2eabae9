"""One square is half the sum of all three."""
while any(squares := [int(word) ** 2 for word in input().split()]):
    print("right" if any(2 * square == sum(squares) for square in squares) else "wrong")
