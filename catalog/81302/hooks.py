"""A random room breaks the rule many times over, so these keep it but for one changed seat."""

from random import Random

SEATS = [(y, x) for y in range(5) for x in range(5)]


def make_room(random: Random, most_people: int) -> list[str]:
    people: set[tuple[int, int]] = set()

    def people_beside(y: int, x: int) -> int:
        return len(people & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)})

    for seat in random.sample(SEATS, random.randint(1, most_people)):
        if people_beside(*seat) == 0:
            people.add(seat)
    partition_chance = random.choice([0, 0.3, 0.8])
    room = [["O"] * 5 for _ in range(5)]
    for y, x in SEATS:
        if (y, x) in people:
            room[y][x] = "P"
        elif people_beside(y, x) > 1 or random.random() < partition_chance:
            room[y][x] = "X"

    needed = [seat for seat in SEATS if people_beside(*seat) > 1]
    if random.random() < 0.6:
        y, x = random.choice(random.choice([needed or SEATS, SEATS]))
        room[y][x] = "O" if (y, x) in needed else "P"
    return ["".join(row) for row in room]


def generate(random: Random, size: int) -> list[object]:
    return [[make_room(random, min(size + 3, len(SEATS))) for _ in range(5)]]
