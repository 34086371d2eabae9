"""Orders the faces by how often they occur. O(1)."""

from collections import Counter


def solution(a: int, b: int, c: int, d: int) -> int:
    counts = Counter([a, b, c, d])
    faces = [face for face, _ in counts.most_common()]
    if len(faces) == 1:
        return 1111 * a
    if len(faces) == 2:
        p, q = faces
        return (10 * p + q) ** 2 if counts[p] == 3 else (p + q) * abs(p - q)
    return faces[1] * faces[2] if len(faces) == 3 else min(faces)
