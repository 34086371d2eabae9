// The gcd subtracts step by step, which takes long while a small common divisor meets large cards.
#include <algorithm>
#include <vector>
using namespace std;

int divisor(const vector<int>& own, const vector<int>& other) {
    int g = own[0];
    for (int x : own) {
        while (g != x && g > 1 && x > 1) {
            if (g > x) g -= x;
            else x -= g;
        }
        if (g == 1 || x == 1) return 0;
    }
    for (int x : other)
        if (x % g == 0) return 0;
    return g;
}

int solution(vector<int> arrayA, vector<int> arrayB) {
    return max(divisor(arrayA, arrayB), divisor(arrayB, arrayA));
}
