"""Takes out each cable in turn, and looks for another way between its ends."""


def solution(n: int, cables: list[list[int]]) -> list[list[int]]:
    def is_weak(lost: list[int]) -> bool:
        reached = {lost[0]}
        for _ in range(n):
            for cable in cables:
                if cable != lost and reached.intersection(cable):
                    reached.update(cable)
        return lost[1] not in reached

    return [cable for cable in cables if is_weak(cable)]
