#include <numeric>
#include <vector>

long long solution(std::vector<int> a) { return std::accumulate(a.begin(), a.end(), 0LL); }
