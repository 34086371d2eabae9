#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "solutions/bitboard/cursor.h"

// A run is the open cells of one line between two walls. A cursor on the second stands for it.

namespace ricochet::bitboard {

/// Only `unseen` is odd: its low bit is how far a visit advances the frontier.
enum Mark : std::uint8_t { from_start = 0, unseen = 1, from_goal = 2 };

/// Which of the two searches has reached each run.
class Marks {
public:
    explicit Marks(Size size) {
        std::fill_n(&marks_[first_row_bit / 2], size.rows * line_bits / 2, unseen);
        std::fill_n(&marks_[first_column_bit / 2], size.columns * line_bits / 2, unseen);
    }

    /// Two runs never end at neighbouring bits, so half as many marks as bits are enough.
    Mark& operator[](Cursor run) { return marks_[run.bit / 2]; }

private:
    alignas(64) std::array<Mark, (first_column_bit + max_side * line_bits) / 2> marks_;
};

/// The newest level of a breadth-first search.
class Frontier {
public:
    /// Holds every run once, and the entry that is written but not kept.
    using Queue = std::array<Cursor, max_side * max_side + 1>;

    explicit Frontier(Queue& queue) : begin_(queue.data()), end_(queue.data()) {}

    std::ptrdiff_t size() const { return end_ - begin_; }
    bool empty() const { return begin_ == end_; }

    /// Always writes, as whether a run is new is too random to predict.
    void push_if(std::size_t keep, Cursor run) {
        *end_ = run;
        end_ += keep;
    }

    Cursor& front() { return *begin_; }
    /// Leaves the frontier empty, for the next level.
    std::span<const Cursor> take_level() { return {std::exchange(begin_, end_), end_}; }

private:
    Cursor* begin_;
    Cursor* end_;
};

}  // namespace ricochet::bitboard
