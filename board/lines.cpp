#include "board/lines.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace ricochet {
namespace {

struct Substitute {
    std::string_view typeset;
    std::string_view plain;
};

constexpr auto substitutes = std::to_array<Substitute>({
    {"\r\n", "\n"},  {"\r", "\n"},    {"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
    {"…", "..."},    {"⋯", "..."},    {"×", "x"},       {"“", "\""},      {"”", "\""},
    {"„", "\""},     {"″", "\""},     {"‘", "'"},       {"’", "'"},       {"′", "'"},
    {"\t", " "},     {"\f", " "},     {"\v", " "},      {"\u00A0", " "},  {"\u2000", " "},
    {"\u2001", " "}, {"\u2002", " "}, {"\u2003", " "},  {"\u2004", " "},  {"\u2005", " "},
    {"\u2006", " "}, {"\u2007", " "}, {"\u2008", " "},  {"\u2009", " "},  {"\u200A", " "},
    {"\u202F", " "}, {"\u205F", " "}, {"\u3000", " "},  {"\u200B", ""},   {"\u200C", ""},
    {"\u200D", ""},  {"\u200E", ""},  {"\u2060", ""},   {"\uFEFF", ""},
});

constexpr std::string_view separators = ",;|\"";

std::string plain_text(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto* found = std::ranges::find_if(
            substitutes, [&](const Substitute& one) { return text.starts_with(one.typeset); });
        const std::string_view first = text.substr(0, 1);
        const Substitute step = found == substitutes.end() ? Substitute{first, first} : *found;
        plain += step.plain;
        text.remove_prefix(step.typeset.size());
    }
    return plain;
}

bool is_separator(char character) {
    return separators.find(character) != std::string_view::npos;
}

/// Three backticks or tildes, and at most the name of a language.
bool is_fence(std::string_view text) {
    return (text.starts_with("```") || text.starts_with("~~~")) &&
           text.find_first_of(".\"'") == std::string_view::npos;
}

}  // namespace

std::vector<Line> plain_lines(std::string_view text) {
    std::vector<Line> lines;
    std::istringstream input(plain_text(text));
    std::string line;
    for (int number = 1; std::getline(input, line); ++number) {
        const std::string content = without_separators(line);
        if (!content.empty() && !is_fence(content)) lines.push_back({number, line});
    }
    return lines;
}

bool is_cell(char character) {
    return std::string_view(".DRGdrg").find(character) != std::string_view::npos;
}

bool only_cells(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_cell);
}

std::string without_separators(std::string_view text) {
    std::string cells(text);
    std::erase(cells, ' ');
    const auto inside = std::ranges::find_if_not(cells, is_separator);
    cells.erase(cells.begin(), inside);
    cells.erase(cells.find_last_not_of(separators) + 1);
    // Where some cells touch, a comma between others is a slip of the finger.
    const auto touch = [](char left, char right) { return is_cell(left) && is_cell(right); };
    if (std::ranges::adjacent_find(cells, touch) == cells.end()) std::erase_if(cells, is_separator);
    return cells;
}

}  // namespace ricochet
