"""Lets the days pass, releasing the finished tasks at the front."""


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    tasks = list(zip(progresses, speeds))
    releases = []
    while tasks:
        tasks = [(progress + speed, speed) for progress, speed in tasks]
        released = 0
        while tasks and tasks[0][0] >= 100:
            tasks.pop(0)
            released += 1
        if released:
            releases.append(released)
    return releases
