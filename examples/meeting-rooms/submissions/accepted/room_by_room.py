def minutes(time):
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def solution(rooms, requests):
    turned_away = []
    for room in rooms:
        queue = [
            (minutes(start), team, minutes(end))
            for team, wanted, start, end in requests
            if wanted == room
        ]
        free_at = 0
        for start, team, end in sorted(queue):
            if start >= free_at:
                free_at = end
            else:
                turned_away.append(team)
    return turned_away
