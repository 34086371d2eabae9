"""Commands that stay within the table, and restore only what was removed."""
from random import Random

LONGEST_MOVE = 300_000
TOTAL_MOVES = 10**6


class Cursor:
    """Follows the selected position and the table's length, without the rows themselves."""

    def __init__(self, rows: int, at: int) -> None:
        self.rows, self.at = rows, at
        self.removed: list[int] = []

    def run(self, command: str) -> bool:
        if command == "C":
            self.removed.append(self.at)
            self.rows -= 1
            self.at = min(self.at, self.rows - 1)
        elif command == "Z":
            if not self.removed:
                return False
            self.at += self.removed.pop() <= self.at
            self.rows += 1
        else:
            self.at += int(command[2:]) * (1 if command[0] == "D" else -1)
        return 0 <= self.at < self.rows


def valid(n: int, k: int, cmd: list[str]) -> bool:
    if not all(map(Cursor(n, k).run, cmd)):
        return False
    moves = [int(command[2:] or 0) for command in cmd]
    return max(moves) <= LONGEST_MOVE and sum(moves) <= TOTAL_MOVES


def generate(random: Random, size: int) -> list[object]:
    length = max(1, min(size, 200_000))
    n = max(5, min(10**6, size * random.choice([1, 5]) if size > 100 else size // 2))
    k = random.choice([0, n - 1, random.randrange(n)])
    cursor = Cursor(n, k)
    longest = min(LONGEST_MOVE, TOTAL_MOVES // length)
    cmd = []
    for _ in range(length):
        room = {"U": cursor.at, "D": cursor.rows - 1 - cursor.at}
        room |= {"C": cursor.rows - 1, "Z": len(cursor.removed)}
        name = random.choice([name for name in "CCUDZ" if room[name]])
        cmd.append(
            name if name in "CZ" else f"{name} {random.randint(1, min(longest, room[name]))}"
        )
        cursor.run(cmd[-1])
    return [n, k, cmd]
