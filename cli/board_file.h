#pragma once

#include <iostream>
#include <string>

#include "base/files.h"
#include "board/read.h"

namespace ricochet {

/// The board in a file, or on stdin for "-". Throws InputError.
inline Board read_board_file(const std::string& name) {
    if (name == "-") return read_board(std::cin, "stdin");
    return read_board(read_file(name, max_board_bytes + 1), name);
}

}  // namespace ricochet
