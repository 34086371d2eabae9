#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "board/board.h"

namespace ricochet::bitboard {

/// The bits of one row or column. Those past its end are walls, for it and for the next line.
inline constexpr unsigned line_bits = 128;
inline constexpr unsigned line_bytes = line_bits / 8;
/// The rows follow a margin of one cache line, and the columns follow the rows.
inline constexpr unsigned first_row_bit = 4 * line_bits;
inline constexpr unsigned first_column_bit = first_row_bit + line_bits * line_bits;
/// How many bits a window is sure to hold, wherever in a byte it starts.
inline constexpr unsigned window_bits = 56;

static_assert(max_side < 2 * window_bits, "two windows reach the end of any line");
static_assert(std::endian::native == std::endian::little, "bit n of a word is in byte n / 8");

/// A bit for each cell, set where the robot cannot go, stored twice: by rows and by columns.
/// Solid lines surround both, so nothing here tests a bound.
class Walls {
public:
    std::uint8_t* rows() { return &bytes_[first_row_bit / 8]; }
    std::uint8_t* columns() { return &bytes_[first_column_bit / 8]; }

    /// The bits from `bit` upwards, lowest first.
    std::uint64_t window(unsigned bit) const { return word(bit / 8) >> bit % 8; }

    /// How far the next wall is from `bit`, to the right or down.
    unsigned wall_ahead(unsigned bit) const {
        if (const std::uint64_t near = window(bit); near != 0) [[likely]] {
            return std::countr_zero(near);
        }
        return window_bits + std::countr_zero(window(bit + window_bits));
    }

    /// How far the next wall is from `bit`, to the left or up.
    unsigned wall_behind(unsigned bit) const {
        if (const std::uint64_t near = window_behind(bit); near != 0) [[likely]] {
            return std::countl_zero(near);
        }
        return window_bits + std::countl_zero(window_behind(bit - window_bits));
    }

private:
    /// The bits from `bit` downwards, highest first.
    std::uint64_t window_behind(unsigned bit) const {
        return word(std::size_t{bit / 8} - 7) << ~bit % 8;
    }

    std::uint64_t word(std::size_t byte) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &bytes_[byte], sizeof bits);
        return bits;
    }

    alignas(64) std::array<std::uint8_t, first_column_bit / 8 + line_bits * line_bytes> bytes_;
};

}  // namespace ricochet::bitboard
