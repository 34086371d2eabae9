#pragma once

#include <cstdint>
#include <iterator>

namespace ricochet {

/// SplitMix64: free to seed, so each board has its own, and the same on every machine.
/// Draw at most once in an expression: C++ leaves the order of arguments to the compiler.
class Random {
public:
    /// Each pair gives an unrelated sequence.
    Random(std::uint64_t seed, std::uint64_t index) : state_(seed) {
        state_ = next() ^ index;
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1, for a positive bound.
    int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    /// From 0 to `most`, both included.
    std::uint64_t up_to(std::uint64_t most) { return scaled(next(), most); }
    bool one_in(int times) { return below(times) == 0; }
    /// One of `choices`, which is not empty.
    auto pick(const auto& choices) { return choices[below(static_cast<int>(std::size(choices)))]; }

    /// Maps all 64-bit numbers evenly, and in order, to those from 0 to `most`.
    static std::uint64_t scaled(std::uint64_t bits, std::uint64_t most) {
        __extension__ using Product = unsigned __int128;
        return static_cast<std::uint64_t>((Product{bits} * most + bits) >> 64);
    }

private:
    std::uint64_t state_;
};

}  // namespace ricochet
