// Reads the digits from the lowest up, and tests each run between zeros by trial division. A
// run has at most 13 digits, so that takes about a million steps at worst.

namespace {

bool is_prime(long long number) {
    for (long long factor = 2; factor * factor <= number; ++factor) {
        if (number % factor == 0) return false;
    }
    return number >= 2;
}

}  // namespace

int solution(int n, int base) {
    int primes = 0;
    while (n > 0) {
        long long run = 0;
        for (long long place = 1; n % base != 0; place *= 10) {
            run += n % base * place;
            n /= base;
        }
        if (is_prime(run)) ++primes;
        n /= base;
    }
    return primes;
}
