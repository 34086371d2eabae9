"""Counts the steps up to the last item, and adds it to itself if there are none."""


def solution(num_list: list[int]) -> list[int]:
    num_list.append(len(range(num_list[-2], num_list[-1])) or num_list[-1] + num_list[-1])
    return num_list
