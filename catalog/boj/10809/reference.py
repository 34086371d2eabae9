"""Searches the word for each letter."""
from string import ascii_lowercase

word = input()
print(*(word.find(letter) for letter in ascii_lowercase))
