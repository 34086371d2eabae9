"""Compares minutes on the five working days. O(n)."""


def minutes(time: int) -> int:
    return time // 100 * 60 + time % 100


def solution(schedules: list[int], timelogs: list[list[int]], startday: int) -> int:
    workdays = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    return sum(
        all(minutes(log[day]) <= minutes(wish) + 10 for day in workdays)
        for wish, log in zip(schedules, timelogs)
    )
