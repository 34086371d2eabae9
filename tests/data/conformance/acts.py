# The board's width picks the act; see tests/checker/conformance_test.cpp. The right answer is 1.
import os, sys, threading, time

calls = 0


def endless(n):
    return endless(n + 1) + 1


def solution(board):
    global calls
    act = len(board[0]) - 3
    calls += 1
    if act == 0: return calls
    if act == 1:
        print("debug text")
        return 5
    if act == 2:
        print("debug text")
        while True: pass
    if act == 3: time.sleep(1000)
    if act == 4:
        kept = []
        while True: kept.append([calls] * 100_000)
    if act == 5:
        kept = []
        while True: kept.append(bytes(50_000_000))
    if act == 6:
        while True: print("x" * 999)
    if act == 7: print("x" * 4_000_000)
    if act == 8: sys.stdout.buffer.write(b"\xff\xfe\x00\n")
    if act == 9:
        sys.stdout.close()
        os.close(1)
    if act == 10: return 1 + len(sys.stdin.read())
    if act == 11: sys.exit(0)
    if act == 12: raise ValueError("on purpose")  # THROWS
    if act == 13: os.abort()
    if act == 14: return endless(0)
    if act == 15:
        sys.setrecursionlimit(20_000)
        deep = lambda n: n and deep(n - 1) + 1
        return deep(10_000) - 9_999
    if act == 16:
        result = []
        thread = threading.Thread(target=result.append, args=[1])
        thread.start()
        thread.join()
        return result[0]
    if act == 17: return None
    if act == 18: return "1"
    if act == 19: return 1.5
    if act == 20: return 10**30
    return 1
