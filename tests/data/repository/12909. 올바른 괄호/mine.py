def solution(s):
    return s[0] == "(" and s[-1] == ")" and s.count("(") == s.count(")")
