# A cell with no way to school is never memoised, so every path into a dead end is walked.
def solution(m, n, puddles):
    wet = {(x, y) for x, y in puddles}
    memo = [[0] * (n + 1) for _ in range(m + 1)]

    def ways(x, y):
        if x > m or y > n or (x, y) in wet:
            return 0
        if x == m and y == n:
            return 1
        if not memo[x][y]:
            memo[x][y] = ways(x + 1, y) + ways(x, y + 1)
        return memo[x][y]

    return ways(1, 1) % 1000000007
