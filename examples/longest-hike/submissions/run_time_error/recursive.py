# A long chain of huts is deeper than Python's recursion limit.
def solution(n, trails, camp, closed):
    neighbours = [[] for _ in range(n + 1)]
    for one, other, metres in trails:
        neighbours[one].append((other, metres))
        neighbours[other].append((one, metres))

    def longest_from(hut, previous):
        longest = 0
        for following, metres in neighbours[hut]:
            if following != previous and following not in closed:
                longest = max(longest, metres + longest_from(following, hut))
        return longest

    return longest_from(camp, 0)
