#include "board/quoted_rows.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "board/titles.h"

namespace ricochet {
namespace {

constexpr int no_list = 0;

/// A string, or a run of other text.
struct Token {
    Line line;
    bool quoted = false;
    int list = no_list;  ///< which pair of brackets is the nearest around it
};

/// Knows as much of any language as a list of strings needs: quotes, brackets and comments.
class Scanner {
public:
    explicit Scanner(std::span<const Line> lines) {
        for (const Line& line : lines) {
            for (std::size_t at = 0; at < line.text.size();) at = step(line, at);
            end_text(line);
        }
    }

    const std::vector<Token>& tokens() const { return tokens_; }
    bool is_open(int list) const { return std::ranges::find(open_, list) != open_.end(); }

private:
    /// Takes what starts at `at`, and returns where that ends.
    std::size_t step(const Line& line, std::size_t at) {
        const std::string_view rest = std::string_view(line.text).substr(at);
        const char first = rest.front();
        if (list() != no_list && (rest.starts_with("//") || first == '#')) return line.text.size();
        if (rest.starts_with("/*")) return std::min(line.text.find("*/", at), line.text.size()) + 2;

        const bool apostrophe =
            first == '\'' && at > 0 && std::isalpha(static_cast<unsigned char>(line.text[at - 1]));
        if ((first == '"' || first == '\'') && !apostrophe) {
            if (const std::size_t end = rest.find(first, 1); end != std::string_view::npos) {
                end_text(line);
                const std::string cells = without_separators(rest.substr(1, end - 1));
                tokens_.push_back({{line.number, cells}, true, list()});
                return at + end + 1;
            }
        }
        if (first == '[' || first == '{' || first == '(') {
            end_text(line);
            open_.push_back(++lists_);
        } else if (first == ']' || first == '}' || first == ')') {
            end_text(line);
            if (!open_.empty()) open_.pop_back();
        } else if (first != ' ' && first != ',') {
            text_ += first;
        }
        return at + 1;
    }

    void end_text(const Line& line) {
        if (!text_.empty()) tokens_.push_back({{line.number, text_}, false, list()});
        text_.clear();
    }

    int list() const { return open_.empty() ? no_list : open_.back(); }

    std::vector<Token> tokens_;
    std::string text_;
    std::vector<int> open_;
    int lists_ = 0;
};

/// One cell in quotes is no row: that is how a spreadsheet saves a cell.
bool is_quoted_row(const Token& token) {
    return token.quoted && token.line.text.size() > 1 && only_cells(token.line.text);
}

/// Brackets leave no doubt: all that they hold is a row, and nothing else is.
std::vector<Line> rows_in_list(const Scanner& scanner, const Token& first_row) {
    std::vector<Line> rows;
    for (const Token& token : scanner.tokens()) {
        if (token.list == first_row.list) {
            if (!token.quoted) {
                throw LineError{token.line.number,
                                "this list holds text outside quotes; quote every row"};
            }
            rows.push_back(token.line);
        } else if (only_cells(token.line.text) &&
                   token.line.text.size() == first_row.line.text.size() &&
                   token.line.text.find_first_of(".D") != std::string::npos) {
            throw LineError{token.line.number,
                            "this row is outside the list of rows; a file holds one board"};
        }
    }
    if (scanner.is_open(first_row.list)) {
        throw LineError{rows.back().number, "the list has no closing bracket; is it cut short?"};
    }
    return rows;
}

}  // namespace

std::vector<Line> quoted_rows(std::span<const Line> lines) {
    const Scanner scanner(lines);
    const auto first_row = std::ranges::find_if(scanner.tokens(), is_quoted_row);
    if (first_row == scanner.tokens().end()) return {};
    if (first_row->list != no_list) return rows_in_list(scanner, *first_row);

    std::vector<Line> pieces;
    for (const Token& token : scanner.tokens()) pieces.push_back(token.line);
    return without_titles(pieces);
}

}  // namespace ricochet
