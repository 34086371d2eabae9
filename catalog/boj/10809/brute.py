"""Writes the places from the last to the first."""
places = [-1] * 26
for at, letter in reversed(list(enumerate(input()))):
    places[ord(letter) - ord("a")] = at
print(*places)
