// Any bytes give a board that survives writing and reading, or one printable line of error.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "board/read.h"
#include "board/write.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ricochet;
    std::optional<Board> board;
    try {
        board = read_board({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const InvalidBoard& error) {
        const std::string_view message = error.what();
        const auto printable = [](char c) { return c >= ' ' && c <= '~'; };
        if (!message.starts_with("input:") || !std::ranges::all_of(message, printable))
            std::abort();
    }
    if (board && read_board(write_board(*board), "written") != *board) std::abort();
    return 0;
}
