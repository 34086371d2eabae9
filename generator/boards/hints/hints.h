#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/board.h"

namespace ricochet {

/// What a solver under suspicion did on one board.
struct Observation {
    std::optional<std::int64_t> answer;  ///< nothing after a crash, a limit or a non-integer
    bool exhausted = false;              ///< stopped by the (short) time or memory limit of a probe
    std::chrono::nanoseconds time{};
};

/// Runs the solver on boards, in order. It returns fewer observations once its budget is spent.
using Experiment = std::function<std::vector<Observation>(std::span<const Board>)>;

/// One line on the likely fault of a solver that failed on `board`, or an empty string
/// when the evidence does not single one out.
std::string hint_for(const Board& board, const Observation& failure, const Experiment& experiment);

}  // namespace ricochet
