// As much of testlib's interface for validators as the tests use. It reads strictly.
#pragma once

#include <regex.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

template <typename... Shown>
void ensuref(bool holds, const Shown&...) {
    if (!holds) std::exit(3);
}

struct InStream {
    int peek() { return std::ungetc(std::getchar(), stdin); }
    bool eof() { return peek() == EOF; }
    void readSpace() { ensuref(std::getchar() == ' '); }
    void readEoln() { ensuref(std::getchar() == '\n'); }
    void readEof() { ensuref(eof()); }

    std::string readToken(const std::string& pattern = ".+", const char* = "") {
        std::string token;
        while (peek() > ' ') token += static_cast<char>(std::getchar());
        regex_t compiled;
        regcomp(&compiled, ("^(" + pattern + ")$").c_str(), REG_EXTENDED);
        const bool matches = regexec(&compiled, token.c_str(), 0, nullptr, 0) == 0;
        regfree(&compiled);
        ensuref(matches);
        return token;
    }
    int readInt(int low, int high, const char* = "") {
        std::string token;
        while (peek() > ' ') token += static_cast<char>(std::getchar());
        const long long number = std::atoll(token.c_str());
        ensuref(std::to_string(number) == token && low <= number && number <= high);
        return static_cast<int>(number);
    }
    std::vector<int> readInts(int size, int low, int high, const char* = "") {
        std::vector<int> numbers;
        for (int at = 0; at < size; ++at) {
            if (at > 0) readSpace();
            numbers.push_back(readInt(low, high));
        }
        return numbers;
    }
    int onlyInThisTestlib() { return readInt(1, 9); }
} inf;

inline void registerValidation(int = 0, char** = nullptr) {}
