"""Lists every string that moves can make."""


def least(text: str) -> str:
    seen, front = {text}, {text}
    while front:
        rests = {
            each[:at] + each[at + 3 :]
            for each in front
            for at in range(len(each))
            if each.startswith("110", at)
        }
        front = {rest[:at] + "110" + rest[at:] for rest in rests for at in range(len(rest) + 1)}
        front -= seen
        seen |= front
    return min(seen)


def solution(s: list[str]) -> list[str]:
    return [least(text) for text in s]
