#include "board/compact.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace ricochet {

std::string write_compact(const Board& board) {
    std::string word;
    for (int index = 0; index < board.rows(); ++index) {
        if (index > 0) word += '-';
        for (std::string_view row = board.row(index); !row.empty();) {
            const std::size_t run = std::min(row.size(), row.find_first_not_of(open_cell));
            if (run > 0) {
                word += std::to_string(run);
            } else {
                word += row.front();
            }
            row.remove_prefix(std::max<std::size_t>(run, 1));
        }
    }
    return word;
}

std::optional<Board> read_compact(std::string_view word) {
    std::vector<std::string> rows(1);
    while (!word.empty()) {
        unsigned run = 0;
        const auto [end, error] = std::from_chars(word.begin(), word.end(), run);
        if (error == std::errc{} && run <= max_side) {
            rows.back().append(run, open_cell);
            word.remove_prefix(end - word.begin());
            continue;
        }
        if (word.front() == '-') {
            rows.emplace_back();
        } else {
            rows.back() += word.front();
        }
        word.remove_prefix(1);
    }
    try {
        return Board::from_rows(rows);
    } catch (const InvalidBoard&) {
        return std::nullopt;
    }
}

}  // namespace ricochet
