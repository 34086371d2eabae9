# The hash is the sum of the letters, so all anagrams land in one bucket that is searched as a list.
def solution(participant, completion):
    buckets = [[] for _ in range(2503)]

    def bucket(name):
        return buckets[sum(map(ord, name)) % len(buckets)]

    for name in participant:
        bucket(name).append(name)
    for name in completion:
        bucket(name).remove(name)
    return next(names[0] for names in buckets if names)
