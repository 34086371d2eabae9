"""Grows the sets of chosen users by one mask at a time."""
import re


def solution(user_id: list[str], banned_id: list[str]) -> int:
    lists: set[frozenset[str]] = {frozenset()}
    for mask in banned_id:
        fitting = {user for user in user_id if re.fullmatch(mask.replace("*", "."), user)}
        lists = {chosen | {user} for chosen in lists for user in fitting - chosen}
    return len(lists)
