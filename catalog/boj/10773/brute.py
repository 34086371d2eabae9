"""Reads backwards, and skips one number for each zero."""
total = owed = 0
for x in reversed([int(input()) for _ in range(int(input()))]):
    if x == 0:
        owed += 1
    elif owed:
        owed -= 1
    else:
        total += x
print(total)
