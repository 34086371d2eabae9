"""A name hits when fewer other names than the cache holds were used since its last use."""


def solution(cache_size: int, cities: list[str]) -> int:
    names = [city.lower() for city in cities]
    total = 0
    for at, name in enumerate(names):
        past = names[:at][::-1]
        hit = name in past and len(set(past[: past.index(name)])) < cache_size
        total += 1 if hit else 5
    return total
