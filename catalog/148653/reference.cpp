// Clears the digits from the lowest up, rounding each to the nearer ten. A five is rounded up
// only when the carry helps the next digit. O(digits).

int solution(int storey) {
    int presses = 0;
    while (storey > 0) {
        const int digit = storey % 10;
        storey /= 10;
        const bool round_up = digit > 5 || (digit == 5 && storey % 10 >= 5);
        presses += round_up ? 10 - digit : digit;
        if (round_up) ++storey;
    }
    return presses;
}
