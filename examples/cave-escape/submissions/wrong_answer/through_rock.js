// Measures the distance as if there were no rock.
function solution(cave) {
    const places = {};
    cave.forEach((level, z) =>
        level.forEach((row, y) => row.forEach((cell, x) => (places[cell] = [z, y, x]))),
    );
    return places.S.reduce((steps, at, axis) => steps + Math.abs(at - places.E[axis]), 0);
}
