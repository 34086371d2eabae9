/* exported solution */

/**
 * The sum of a window is the difference of two prefix sums. O(n).
 * @param {number[]} readings
 * @param {number} width
 * @returns {number[]}
 */
function solution(readings, width) {
    const sums = new Float64Array(readings.length + 1);
    readings.forEach((reading, i) => (sums[i + 1] = sums[i] + reading));
    const reach = Math.floor(width / 2);
    return readings.map((_, i) => {
        const start = Math.max(i - reach, 0);
        const end = Math.min(i + reach + 1, readings.length);
        return (sums[end] - sums[start]) / (end - start);
    });
}
