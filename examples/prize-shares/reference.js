/* exported solution */

/**
 * Counts in hundredths of a coin, so that nothing is rounded. O(n log n).
 * @param {number} prize
 * @param {number[]} percents
 * @returns {number[]}
 */
function solution(prize, percents) {
    const coins = prize / 10;
    const owed = percents.map((percent) => coins * percent);
    const paid = owed.map((hundredths) => Math.floor(hundredths / 100));
    const left = paid.reduce((rest, share) => rest - share, coins);
    const queue = [...owed.keys()].sort((a, b) => (owed[b] % 100) - (owed[a] % 100) || a - b);
    for (const winner of queue.slice(0, left)) paid[winner]++;
    return paid.map((share) => share * 10);
}
