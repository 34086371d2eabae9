"""Tries each minute from the last bus back, and counts the people ahead."""


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    arrivals = [60 * int(time[:2]) + int(time[3:]) for time in timetable]
    buses = [540 + bus * t for bus in range(n)]
    for minute in range(buses[-1], -1, -1):
        queue = [minute] + [arrival for arrival in arrivals if arrival <= minute]
        gone = 0
        for bus in buses:
            gone = min(gone + m, sum(arrival <= bus for arrival in queue))
        if gone == len(queue):
            break
    return "%02d:%02d" % divmod(minute, 60)
