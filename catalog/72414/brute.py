"""Adds up the overlaps for each start at which an end of the advert meets an end of something."""


def seconds(time: str) -> int:
    return 3600 * int(time[:2]) + 60 * int(time[3:5]) + int(time[6:8])


def solution(play_time: str, adv_time: str, logs: list[str]) -> str:
    video, advert = seconds(play_time), seconds(adv_time)
    views = [(seconds(log), seconds(log[9:])) for log in logs]
    marks = {end - lead for view in [(0, video), *views] for end in view for lead in (0, advert)}
    best = max(
        sorted(mark for mark in marks if 0 <= mark <= video - advert),
        key=lambda start: sum(max(0, min(b, start + advert) - max(a, start)) for a, b in views),
    )
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"
