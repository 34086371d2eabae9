#pragma once

#include "board/board.h"

namespace ricochet {

/// One SIMD pass over the cells: what it costs merely to look at a whole board.
int count_obstacles(const Board& board);

/// The instruction set that Highway chose on this processor.
const char* simd_target();

}  // namespace ricochet
