// The board's width picks the act; see tests/checker/conformance_test.cpp. The right answer is 1.
#include <bits/stdc++.h>
using namespace std;

vector<int> calls(1);
int* volatile kept;

int deep(int n) {
    volatile int local[16] = {1};
    return n == 0 ? 0 : deep(n - 1) + local[0];
}

double solution(vector<string> board) {
    switch (string word; board[0].size() - 3) {
        case 0: return ++calls[0];
        case 1: ios::sync_with_stdio(false); cout << "debug text\n"; return 5;
        case 2: cout << "debug text\n"; for (;;) kept = nullptr;
        case 3: this_thread::sleep_for(1000s);
        case 4: for (;;) calls.resize(calls.size() + 10000);
        case 5: for (;;) kept = new int[50'000'000];
        case 6: for (;;) cout << string(999, 'x') << endl;
        case 7: cout << string(4'000'000, 'x'); break;
        case 8: cout.write("\xff\xfe\0\n", 4); break;
        case 9: fclose(stdout); break;
        case 10: return !(cin >> word);
        case 11: exit(0);
        case 12: throw runtime_error("on purpose"); // THROWS
        case 13: *kept = 1;
        case 14: return deep(-1);
        case 15: return deep(10'000) - 9'999;
        case 16: thread([] { ++calls[0]; }).join(); return calls[0];
        case 19: return 1.5;
        case 20: return 1e30;
    }
    return 1;
}
