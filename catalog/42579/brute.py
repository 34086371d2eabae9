"""Keeps each song that fewer than two of its genre beat, and sorts those."""


def solution(genres: list[str], plays: list[int]) -> list[int]:
    entries = []
    for song, genre in enumerate(genres):
        peers = [other for other, name in enumerate(genres) if name == genre]
        ahead = sum((plays[other], -other) > (plays[song], -song) for other in peers)
        if ahead < 2:
            entries.append((-sum(plays[other] for other in peers), ahead, song))
    return [song for _, _, song in sorted(entries)]
