"""Keeps the messages shown so far, and rewrites them at every change of name."""

ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record: list[str]) -> list[str]:
    shown: list[tuple[str, str, str]] = []
    for line in record:
        action, user, *given = line.split()
        name = given[0] if given else next(old for who, old, _ in shown if who == user)
        shown = [(who, name if who == user else old, ending) for who, old, ending in shown]
        if action in ENDINGS:
            shown.append((user, name, ENDINGS[action]))
    return [name + ending for _, name, ending in shown]
