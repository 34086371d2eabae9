"""Moves along a list of all the times."""

import bisect

TIMES = [f"{minute:02}:{second:02}" for minute in range(60) for second in range(60)]


def solution(video_len: str, pos: str, op_start: str, op_end: str, commands: list[str]) -> str:
    def skip(time: str) -> str:
        return op_end if op_start <= time <= op_end else time

    for command in commands:
        at = bisect.bisect_left(TIMES, skip(pos))
        pos = (
            min(video_len, TIMES[at : at + 11][-1]) if command == "next" else TIMES[max(at - 10, 0)]
        )
    return skip(pos)
