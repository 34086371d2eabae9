// One comparison of a vector of cells gives both layouts. Its mask is a piece of a row. It also
// sets one bit in a byte for each column, so a band of eight rows gives a byte of every column,
// and what is left is to transpose those bytes.

#include "solutions/bitboard/pack.h"

#include <algorithm>
#include <array>
#include <cstring>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solutions/bitboard/pack.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ricochet::bitboard::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int band_rows = 8;
constexpr std::uint8_t solid = 0xFF;
constexpr hn::CappedTag<std::uint8_t, 64> bytes;

/// For each column, the bits of eight rows.
using Band = std::array<std::uint8_t, line_bits>;
using Bands = std::array<Band, line_bytes>;

void store_bits(hn::Mask<decltype(bytes)> mask, std::uint8_t* line, std::size_t column) {
    if constexpr (hn::MaxLanes(bytes) >= 8) {
        hn::StoreMaskBits(bytes, mask, line + column / 8);
    } else {  // without vectors, a mask is one bit
        const int earlier = column % 8 == 0 ? 0 : line[column / 8];
        line[column / 8] = earlier | hn::AllTrue(bytes, mask) << column % 8;
    }
}

/// Reads `line_bits` cells from the start of each row, whatever its length.
void pack_band(const char* cells, std::size_t columns, std::uint8_t* rows, Band& band) {
    const auto obstacle = hn::Set(bytes, obstacle_cell);
    for (std::size_t column = 0; column < line_bits; column += hn::Lanes(bytes)) {
        const auto outside = hn::Not(hn::FirstN(bytes, columns - std::min(column, columns)));
        auto bits = hn::Zero(bytes);
        HWY_UNROLL(8)
        for (int row = 0; row < band_rows; ++row) {
            const auto* from =
                reinterpret_cast<const std::uint8_t*>(cells + row * columns + column);
            const auto wall = hn::Or(hn::Eq(hn::LoadU(bytes, from), obstacle), outside);
            store_bits(wall, rows + row * line_bytes, column);
            bits = hn::IfThenElse(wall, hn::Add(bits, hn::Set(bytes, 1 << row)), bits);
        }
        hn::StoreU(bits, bytes, &band[column]);
    }
}

/// `to` gets one value from each of four lines in turn, `count` times or a few more.
template <typename Value>
void interleave(const std::array<Value, line_bits>* lines, std::size_t count, void* to) {
    const hn::CappedTag<Value, 64 / sizeof(Value)> tag;
    for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
        hn::StoreInterleaved4(hn::LoadU(tag, &lines[0][i]), hn::LoadU(tag, &lines[1][i]),
                              hn::LoadU(tag, &lines[2][i]), hn::LoadU(tag, &lines[3][i]), tag,
                              static_cast<Value*>(to) + 4 * i);
    }
}

/// Four bands make a word of each column, and four words make the column.
void transpose(Bands& bands, int used, std::size_t columns, std::uint8_t* to) {
    alignas(64) std::array<std::array<std::uint32_t, line_bits>, 4> words;
    for (; used % 4 != 0; ++used) bands[used].fill(solid);
    for (int word = 0; word < 4; ++word) {
        if (4 * word < used) {
            interleave(&bands[4 * word], columns, words[word].data());
        } else {
            words[word].fill(~0U);
        }
    }
    interleave(words.data(), columns, to);
}

void pack_walls(const Board& board, Walls& walls) {
    const Size size = board.size();
    alignas(64) Bands bands;
    std::array<char, band_rows * max_side + line_bits> padded;
    const std::size_t reach = (band_rows - 1) * size.columns + line_bits;
    int used = 0;
    for (int top = 0; top < size.rows; top += band_rows) {
        const std::string_view rest = board.cells().substr(top * size.columns);
        const bool overruns = rest.size() < reach;
        if (overruns) {
            std::memset(padded.data(), obstacle_cell, reach);
            rest.copy(padded.data(), band_rows * size.columns);
        }
        pack_band(overruns ? padded.data() : rest.data(), size.columns,
                  walls.rows() + top * line_bytes, bands[used++]);
    }
    transpose(bands, used, size.columns, walls.columns());

    const auto enclose = [](std::uint8_t* lines, int count) {
        std::memset(lines - line_bytes, solid, line_bytes);
        std::memset(lines + count * line_bytes, solid, line_bytes);
    };
    enclose(walls.rows(), size.rows);
    enclose(walls.columns(), size.columns);
}

}  // namespace
}  // namespace ricochet::bitboard::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ricochet::bitboard {

HWY_EXPORT(pack_walls);

void pack(const Board& board, Walls& walls) {
    HWY_DYNAMIC_DISPATCH(pack_walls)(board, walls);
}

}  // namespace ricochet::bitboard
#endif
