"""Records in which every user's comings and goings make sense."""

from random import Random
from string import ascii_letters, digits


def valid(record: list[str]) -> bool:
    inside: set[str] = set()
    for line in record:
        action, user = line.split()[:2]
        if (user in inside) == (action == "Enter"):
            return False
        if action == "Enter":
            inside.add(user)
        elif action == "Leave":
            inside.remove(user)
    return True


def generate(random: Random, size: int) -> list[object]:
    length = min(size, 100_000)
    alphabet = random.choice(["aA", "aA01", ascii_letters + digits])
    longest = random.choice([1, 3, 10])

    def words() -> list[str]:
        count = random.randint(1, random.choice([3, length]))
        return [
            "".join(random.choices(alphabet, k=random.randint(1, longest))) for _ in range(count)
        ]

    users, names = words(), words()
    inside: set[str] = set()
    record = []
    for user in random.choices(users, k=length):
        if user not in inside:
            inside.add(user)
            record.append(f"Enter {user} {random.choice(names)}")
        elif random.random() < 0.6:
            inside.remove(user)
            record.append(f"Leave {user}")
        else:
            record.append(f"Change {user} {random.choice(names)}")
    return [record]
