"""Deletes the finished tasks from the back."""


def solution(todo_list: list[str], finished: list[bool]) -> list[str]:
    for at in reversed(range(len(finished))):
        if finished[at]:
            del todo_list[at]
    return todo_list
