"""Keeps titles distinct, and makes songs that contain the melody or only just miss it."""

from random import Random
from string import ascii_letters, digits, punctuation

NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B", "B#"]
LAST_MINUTE = 1439


def valid(m: str, musicinfos: list[str]) -> bool:
    return len({info.split(",")[2] for info in musicinfos}) == len(musicinfos)


def clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def make_title(random: Random) -> str:
    alphabet = random.choice([ascii_letters, ascii_letters + digits + punctuation.replace(",", "")])
    words = random.choice([1, 1, 2, 5])
    return " ".join(
        "".join(random.choices(alphabet, k=random.randint(1, 12))) for _ in range(words)
    )


def generate(random: Random, size: int) -> list[object]:
    longest = min(size, LAST_MINUTE)
    lowest = random.randrange(len(NOTES) - 1)
    notes = NOTES[lowest : lowest + random.choice([2, 3, 12])]
    tune = random.choices(notes, k=random.randint(1, longest))
    melody = [tune[i % len(tune)] for i in range(random.randint(1, longest))]
    usual_duration = len(melody) + random.randint(0, len(tune))
    titles = dict.fromkeys(make_title(random) for _ in range(random.randint(1, min(size, 100))))
    infos = []
    for title in titles:
        delay = random.randrange(len(tune))
        score = tune[-delay:] + tune[:-delay]
        if random.random() < 0.4:
            score[random.randrange(len(score))] = random.choice(notes)
        just_enough = delay + len(melody)
        duration = random.choice([just_enough - 1, just_enough, usual_duration, usual_duration])
        duration = max(1, min(LAST_MINUTE, duration))
        start = random.randint(0, LAST_MINUTE - duration)
        infos.append(f"{clock(start)},{clock(start + duration)},{title},{''.join(score)}")
    return ["".join(melody), infos]
