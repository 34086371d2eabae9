"""Compares lists of notes at every minute at which the melody could have started."""

import re


def minutes(time: str) -> int:
    hour, minute = time.split(":")
    return 60 * int(hour) + int(minute)


def solution(m: str, musicinfos: list[str]) -> str:
    melody = re.findall("[A-G]#?", m)
    matches = []
    for info in musicinfos:
        start, end, title, score = info.split(",")
        duration = minutes(end) - minutes(start)
        notes = re.findall("[A-G]#?", score)
        if any(
            all(note == notes[minute % len(notes)] for minute, note in enumerate(melody, first))
            for first in range(duration - len(melody) + 1)
        ):
            matches.append((duration, title))
    return max(matches, key=lambda match: match[0])[1] if matches else "(None)"
