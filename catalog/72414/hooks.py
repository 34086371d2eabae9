"""Views that lie within the video."""
from random import Random


def clock(second: int) -> str:
    return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"


def generate(random: Random, size: int) -> list[object]:
    video = 359_999 if size > 1000 else random.randint(1, random.choice([9, 9, 200, 9000, 359_999]))
    logs = []
    for _ in range(max(1, min(size // 3, 300_000))):
        start = random.randrange(video)
        logs.append(f"{clock(start)}-{clock(random.randint(start + 1, video))}")
    return [clock(video), clock(random.randint(1, video)), logs]
