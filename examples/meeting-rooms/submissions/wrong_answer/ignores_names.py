# Of two teams that start together, the one that is listed first wins.
def solution(rooms, requests):
    free_at = dict.fromkeys(rooms, "00:00")
    turned_away = []
    for team, room, start, end in sorted(requests, key=lambda request: request[2]):
        if start < free_at[room]:
            turned_away.append(team)
        else:
            free_at[room] = end
    return turned_away
