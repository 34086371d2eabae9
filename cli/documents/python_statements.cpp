#include "cli/documents/python_statements.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace ricochet {
namespace {

bool is_name_byte(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

/// Reads code a line at a time, and knows whether the next line continues the last.
class LineScanner {
public:
    bool is_open() const { return depth_ > 0 || !quote_.empty() || escaped_; }

    std::vector<std::string> words_of(std::string_view line) {
        std::vector<std::string> words;
        escaped_ = line.ends_with('\\');
        while (!line.empty() && (!quote_.empty() || line.front() != '#')) {
            line.remove_prefix(quote_.empty() ? read_code(line, words) : read_string(line));
        }
        if (quote_.size() == 1 && !escaped_) quote_.clear();
        return words;
    }

private:
    // Each of these returns how many bytes it has read.
    std::size_t read_string(std::string_view rest) {
        if (rest.front() == '\\') return std::min<std::size_t>(2, rest.size());
        if (!rest.starts_with(quote_)) return 1;
        const std::size_t length = quote_.size();
        quote_.clear();
        return length;
    }

    std::size_t read_code(std::string_view rest, std::vector<std::string>& words) {
        const char sign = rest.front();
        if (sign == ' ' || sign == '\t') return 1;
        std::size_t length =
            std::max<std::size_t>(std::ranges::find_if_not(rest, is_name_byte) - rest.begin(), 1);
        if (sign == '"' || sign == '\'') {
            length = rest.starts_with(std::string(3, sign)) ? 3 : 1;
            quote_.assign(length, sign);
        }
        if (sign == '(' || sign == '[' || sign == '{') ++depth_;
        if (sign == ')' || sign == ']' || sign == '}') --depth_;
        words.emplace_back(rest.substr(0, length));
        return length;
    }

    std::string quote_;
    int depth_ = 0;
    bool escaped_ = false;
};

bool continues_statement(std::string_view word) {
    return word == "else" || word == "elif" || word == "except" || word == "finally";
}

}  // namespace

std::vector<PythonStatement> top_level_statements(std::string_view code) {
    std::vector<PythonStatement> statements;
    LineScanner scanner;
    bool decorated = false;
    while (!code.empty()) {
        const std::string_view line = take_until(code, '\n');
        const bool nested = scanner.is_open() || line.starts_with(' ') || line.starts_with('\t');
        const std::vector<std::string> words = scanner.words_of(line);
        const bool at_margin = !nested && !words.empty();
        if (statements.empty() || (at_margin && !decorated && !continues_statement(words[0]))) {
            statements.emplace_back();
        }
        if (at_margin) decorated = words[0] == "@";
        PythonStatement& statement = statements.back();
        statement.text.append(line) += '\n';
        statement.words.insert(statement.words.end(), words.begin(), words.end());
    }
    return statements;
}

}  // namespace ricochet
