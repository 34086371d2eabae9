#pragma once

#include <cstddef>
#include <istream>
#include <string_view>

#include "board/board.h"

namespace ricochet {

inline constexpr std::size_t max_board_bytes = std::size_t{1} << 20;

/// Reads one board in any notation that people paste; docs/formats.md lists them.
/// Throws InvalidBoard with the message "NAME:LINE: cause".
Board read_board(std::string_view text, std::string_view name);

/// The same from a stream, which is refused once it has given more than `max_board_bytes`.
Board read_board(std::istream& input, std::string_view name);

}  // namespace ricochet
