/* exported solution */

/**
 * Remembers when each room is free again. Times of the form HH:MM compare as text. O(n log n).
 * @param {string[]} rooms
 * @param {string[][]} requests
 * @returns {string[]}
 */
function solution(rooms, requests) {
    const freeAt = Object.fromEntries(rooms.map((room) => [room, "00:00"]));
    const turnedAway = [];
    requests.sort((a, b) => (a[2] + a[0] < b[2] + b[0] ? -1 : 1));
    for (const [team, room, start, end] of requests) {
        if (start < freeAt[room]) turnedAway.push(team);
        else freeAt[room] = end;
    }
    return turnedAway;
}
