// Calls `solution` on the boards of boards.txt for a second, and prints the calls a second.

#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

int solution(std::vector<std::string> board);

int main() {
    using Clock = std::chrono::steady_clock;
    using Rows = std::istream_iterator<std::string>;
    std::vector<std::vector<std::string>> boards;
    std::ifstream file("boards.txt");
    for (std::string line; std::getline(file, line);) {
        std::istringstream rows(line);
        boards.emplace_back(Rows(rows), Rows());
    }
    const Clock::time_point started = Clock::now();
    std::chrono::duration<double> spent{};
    double calls = 0;
    for (; spent < std::chrono::seconds(1); spent = Clock::now() - started) {
        for (const std::vector<std::string>& board : boards) solution(board);
        calls += static_cast<double>(boards.size());
    }
    std::cout << calls / spent.count() << '\n';
}
