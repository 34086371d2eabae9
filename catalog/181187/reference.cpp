// Counts one quadrant, with one of its two axes, column by column. The ring's lowest and highest
// points only move down as the column moves right, so no square root is needed. O(r2).

long long solution(int inner_radius, int outer_radius) {
    const long long inner_square = 1LL * inner_radius * inner_radius;
    const long long outer_square = 1LL * outer_radius * outer_radius;
    long long lowest = inner_radius;
    long long highest = outer_radius;
    long long points = 0;
    for (long long x = 1; x <= outer_radius; ++x) {
        while (x * x + highest * highest > outer_square) --highest;
        while (lowest > 0 && x * x + (lowest - 1) * (lowest - 1) >= inner_square) --lowest;
        points += highest - lowest + 1;
    }
    return 4 * points;
}
