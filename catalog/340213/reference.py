"""Works in seconds, and skips the opening before and after each command. O(n)."""


def solution(video_len: str, pos: str, op_start: str, op_end: str, commands: list[str]) -> str:
    length, now, start, end = (
        60 * int(time[:2]) + int(time[3:]) for time in (video_len, pos, op_start, op_end)
    )
    for step in [0] + [10 if command == "next" else -10 for command in commands]:
        now = max(0, min(length, now + step))
        if start <= now <= end:
            now = end
    return f"{now // 60:02}:{now % 60:02}"
