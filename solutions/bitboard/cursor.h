#pragma once

#include "board/board.h"
#include "solutions/bitboard/walls.h"

namespace ricochet::bitboard {

/// A cell and an axis to slide along, as the cell's two bit numbers in Walls. Rows and columns
/// therefore take the same code, and no branch.
struct Cursor {
    unsigned bit;        ///< in its line on this axis
    unsigned cross_bit;  ///< in the line that crosses there

    static Cursor along_row(Position p) {
        return {first_row_bit + p.row * line_bits + p.column,
                first_column_bit + p.column * line_bits + p.row};
    }

    Cursor turned() const { return {cross_bit, bit}; }
    Cursor ahead(unsigned steps) const { return {bit + steps, cross_bit + steps * line_bits}; }
    Cursor behind(unsigned steps) const { return {bit - steps, cross_bit - steps * line_bits}; }

    bool operator==(const Cursor&) const = default;
};

}  // namespace ricochet::bitboard
