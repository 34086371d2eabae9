#pragma once

#include "board/board.h"

namespace ricochet {

/// One SIMD pass over the cells: what it costs merely to look at a whole board, which must be
/// longer than a vector. Gives 1 if it saw the start.
int holds_start(const Board& board);

/// The instruction set that Highway chose on this processor.
const char* simd_target();

}  // namespace ricochet
