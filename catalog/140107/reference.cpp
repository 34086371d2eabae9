// Goes through the columns from left to right, lowering the top point until it is within reach.
// O(d / k).

long long solution(int spacing, int distance) {
    const long long limit = 1LL * distance * distance;
    long long top = distance - distance % spacing;
    long long points = 0;
    for (long long x = 0; x <= distance; x += spacing) {
        while (x * x + top * top > limit) top -= spacing;
        points += top / spacing + 1;
    }
    return points;
}
