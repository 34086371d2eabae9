#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/board.h"

namespace ricochet {

struct SuiteBoard {
    std::string id;  ///< stable; safe in a shell and as a file name
    std::string_view family;
    Board board;
    bool extreme = false;  ///< among the largest and deepest, which run in a new process
};

/// The fixed suite, from small to large.
std::vector<SuiteBoard> make_suite();

}  // namespace ricochet
