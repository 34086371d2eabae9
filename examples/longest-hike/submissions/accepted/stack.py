def solution(n, trails, camp, closed):
    neighbours = [[] for _ in range(n + 1)]
    for one, other, metres in trails:
        neighbours[one].append((other, metres))
        neighbours[other].append((one, metres))
    longest = 0
    stack = [(camp, 0, 0)]
    while stack:
        hut, previous, walked = stack.pop()
        longest = max(longest, walked)
        for following, metres in neighbours[hut]:
            if following != previous and following not in closed:
                stack.append((following, hut, walked + metres))
    return longest
