"""Counts, at each arrival, the rooms that are occupied or being cleaned."""


def to_minutes(time: str) -> int:
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)


def solution(book_time: list[list[str]]) -> int:
    stays = [(to_minutes(start), to_minutes(end) + 10) for start, end in book_time]
    return max(sum(start <= arrival < end for start, end in stays) for arrival, _ in stays)
