/* exported solution */

/**
 * Two towns need a road of their own unless a third lies on a shortest way between them. O(n^3).
 * @param {number[][]} distance
 * @returns {number}
 */
function solution(distance) {
    let roads = 0;
    for (let a = 0; a < distance.length; a++) {
        for (let b = 0; b < a; b++) {
            const hasTownBetween = distance.some(
                (from, via) => via !== a && via !== b && from[a] + from[b] === distance[a][b],
            );
            if (!hasTownBetween) roads++;
        }
    }
    return roads;
}
