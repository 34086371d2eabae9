"""Gives each minute to the unfinished task that started last."""


def solution(plans: list[list[str]]) -> list[str]:
    starts = {name: int(time[:2]) * 60 + int(time[3:]) for name, time, _ in plans}
    left = {name: int(minutes) for name, _, minutes in plans}
    finished = []
    now = min(starts.values())
    while left:
        begun = [name for name in left if starts[name] <= now]
        if begun:
            name = max(begun, key=starts.__getitem__)
            left[name] -= 1
            if left[name] == 0:
                del left[name]
                finished.append(name)
        now += 1
    return finished
