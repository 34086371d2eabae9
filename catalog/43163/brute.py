"""Lists the words at the end of a walk of one step, of two, and so on."""


def solution(begin: str, target: str, words: list[str]) -> int:
    ends = {begin}
    for steps in range(1, len(words) + 1):
        ends = {
            word
            for word in words
            if any(sum(old != new for old, new in zip(end, word)) == 1 for end in ends)
        }
        if target in ends:
            return steps
    return 0
