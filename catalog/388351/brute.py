"""Turns each week to start on Monday, and carries the hour of the deadline."""

from collections import deque


def solution(schedules: list[int], timelogs: list[list[int]], startday: int) -> int:
    winners = 0
    for wish, log in zip(schedules, timelogs):
        week = deque(log)
        week.rotate(startday - 1)
        winners += max(list(week)[:5]) <= wish + (50 if wish % 100 >= 50 else 10)
    return winners
