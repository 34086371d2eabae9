"""Filters by the flags. O(n)."""


def solution(todo_list: list[str], finished: list[bool]) -> list[str]:
    return [task for task, done in zip(todo_list, finished) if not done]
