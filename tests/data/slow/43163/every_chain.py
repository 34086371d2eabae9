# Tries every chain of unused words. Exponential if many words are one letter apart.
def solution(begin, target, words):
    def shortest(word, unused):
        if word == target:
            return 0
        near = [other for other in unused if sum(a != b for a, b in zip(word, other)) == 1]
        return 1 + min((shortest(other, unused - {other}) for other in near), default=99)

    steps = shortest(begin, set(words))
    return steps if steps < 99 else 0
