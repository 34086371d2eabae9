#include "problem/draft/example_table.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"
#include "value/notation.h"

namespace ricochet {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t max_examples = 20;

/// The parts between those `separators` that stand outside all quotes and brackets.
Cells top_level_parts(std::string_view text, std::string_view separators) {
    Cells parts(1);
    int depth = 0;
    char quote = 0;
    for (const char byte : text) {
        if (quote == 0 && depth == 0 && separators.find(byte) != std::string_view::npos) {
            parts.emplace_back();
            continue;
        }
        if (quote != 0) {
            if (byte == quote && !parts.back().ends_with('\\')) quote = 0;
        } else if (byte == '"' || byte == '\'') {
            quote = byte;
        } else {
            depth += (byte == '[' ? 1 : 0) - (byte == ']' ? 1 : 0);
        }
        parts.back() += byte;
    }
    for (std::string& part : parts) part = std::string(trimmed(part));
    std::erase(parts, "");
    return parts;
}

Cells cells_of(std::string_view line) {
    if (!contains(line, "\t")) return top_level_parts(line, " ");
    Cells cells;
    while (!line.empty()) cells.emplace_back(trimmed(take_until(line, '\t')));
    return cells;
}

/// The parameter that a heading names: "cacheSize" in "캐시크기(cacheSize)". Empty for other
/// columns.
std::string name_in_heading(const std::string& heading) {
    static const RE2 name(R"((?:.*\(|[^\x21-\x7E]*)([A-Za-z_]\w*)\)?)");
    std::string found;
    return RE2::FullMatch(heading, name, &found) ? found : "";
}

bool is_result_heading(const std::string& heading) {
    static const RE2 result(
        R"((?i)(result|return|answer|output|결과|정답|반환|리턴|출력)( ?값| value)?)");
    return RE2::FullMatch(heading, result);
}

/// `grid[0]` holds the headings. Columns that name nothing, such as the rows' numbers, are dropped.
std::optional<ExampleTable> table_of(const std::vector<Cells>& grid, bool needs_result_heading) {
    const Cells& headings = grid[0];
    const auto result = std::ranges::find_if(headings, is_result_heading);
    if (grid.size() < 2 || (result == headings.end() && needs_result_heading)) return {};
    const std::size_t result_column =
        result == headings.end() ? headings.size() - 1 : result - headings.begin();
    ExampleTable table{.rows = std::vector<Cells>(std::min(grid.size() - 1, max_examples))};
    const auto add_column = [&](std::size_t column, std::string name) {
        table.names.push_back(std::move(name));
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].push_back(grid[row + 1][column]);
    };
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const std::string name = name_in_heading(headings[column]);
        const bool is_new = !name.empty() && std::ranges::count(table.names, name) == 0;
        if (column != result_column && is_new && lower_case(name) != "no") add_column(column, name);
    }
    add_column(result_column, "result");
    return table.names.size() > 1 ? std::optional(table) : std::nullopt;
}

std::vector<Cells> transposed(const std::vector<Cells>& grid) {
    std::vector<Cells> columns(grid[0].size());
    for (const Cells& row : grid) {
        for (std::size_t at = 0; at < row.size(); ++at) columns[at].push_back(row[at]);
    }
    return columns;
}

/// The first lines, while they have as many cells as the very first and are separated as it is.
std::vector<Cells> leading_grid(std::span<const std::string> lines) {
    std::vector<Cells> grid{cells_of(lines[0])};
    for (const std::string& line : lines.subspan(1)) {
        Cells cells = cells_of(line);
        const bool is_prose = !contains(line, "\t") && line.starts_with("입출력");
        if (cells.size() != grid[0].size() || contains(line, "\t") != contains(lines[0], "\t") ||
            is_prose)
            break;
        grid.push_back(std::move(cells));
    }
    return grid;
}

std::optional<ExampleTable> input_output_table(std::span<const std::string> lines) {
    ExampleTable table;
    for (std::size_t at = 0; at + 1 < lines.size() && table.rows.size() < max_examples; ++at) {
        std::string_view input = lines[at];
        std::string_view output = lines[at + 1];
        if (take_until(input, ':') != "Input" || take_until(output, ':') != "Output") continue;
        Cells names;
        Cells row;
        for (const std::string& part : top_level_parts(input, ",")) {
            std::string_view value = part;
            names.push_back(name_in_heading(std::string(trimmed(take_until(value, '=')))));
            row.emplace_back(trimmed(value));
        }
        if (names.empty() || std::ranges::count(names, "") > 0) continue;
        names.emplace_back("result");
        row.emplace_back(trimmed(output));
        if (table.rows.empty()) table.names = names;
        if (table.names == names) table.rows.push_back(std::move(row));
    }
    return table.rows.empty() ? std::nullopt : std::optional(table);
}

bool is_array_cell(std::string_view cell) {
    return cell.starts_with('[') && cell.ends_with(']');
}

Cells items_of(std::string_view cell) {
    return top_level_parts(cell.substr(1, cell.size() - 2), ",");
}

/// Tables leave out the quotes of texts, and put commas into numbers.
std::optional<Value> scalar_in(const std::string& cell, Scalar scalar) {
    const bool is_text = scalar == Scalar::string || scalar == Scalar::character;
    try {
        return read_value(is_text ? cell : replaced(cell, ",", ""), {scalar}, {});
    } catch (const InputError&) {
        return is_text && !cell.starts_with('"') ? conform(cell, {scalar}) : std::nullopt;
    }
}

// NOLINTBEGIN(misc-no-recursion): arrays nest, to a limited depth

std::optional<Value> value_in(const std::string& cell, Type type) {
    if (type.depth == 0) return scalar_in(cell, type.scalar);
    if (!is_array_cell(cell)) return {};
    Value::Items items;
    for (const std::string& each : items_of(cell)) {
        std::optional<Value> item = value_in(each, type.element());
        if (!item) return {};
        items.push_back(*std::move(item));
    }
    return items;
}

/// Widens `type` until it holds the cell too. The order of `Scalar` goes from narrow to wide.
void widen_to_hold(Type& type, const std::string& cell, int depth) {
    if (is_array_cell(cell) && depth < Type::max_depth) {
        type.depth = std::max(type.depth, depth + 1);
        for (const std::string& item : items_of(cell)) widen_to_hold(type, item, depth + 1);
        return;
    }
    for (const Scalar scalar : {Scalar::int32, Scalar::int64, Scalar::real, Scalar::boolean}) {
        const bool is_possible =
            scalar >= type.scalar && (scalar >= Scalar::real || !contains(cell, "."));
        if (!is_possible || !scalar_in(cell, scalar)) continue;
        type.scalar = scalar;
        return;
    }
    type.scalar = Scalar::string;
}

// NOLINTEND(misc-no-recursion)

}  // namespace

std::optional<ExampleTable> find_example_table(std::span<const std::string> lines) {
    std::optional<ExampleTable> fallback = input_output_table(lines);
    std::optional<ExampleTable> with_result;
    for (std::size_t at = 0; at < lines.size();) {
        const bool has_tabs = contains(lines[at], "\t");
        const bool follows_heading = at > 0 && contains(lines[at - 1], "입출력");
        const std::vector<Cells> grid =
            has_tabs || follows_heading ? leading_grid(lines.subspan(at)) : std::vector<Cells>(1);
        at += grid.size();
        if (grid[0].empty()) continue;
        std::optional<ExampleTable> table = table_of(grid, true);
        if (!table) table = table_of(transposed(grid), true);
        if (table && follows_heading) return table;
        // A table without the heading may only explain the task, so the last one is taken.
        if (table) with_result = std::move(table);
        if (!fallback && has_tabs && follows_heading) fallback = table_of(grid, false);
    }
    return with_result ? with_result : fallback;
}

Signature guess_signature(const ExampleTable& table) {
    Signature signature{.name = "solution"};
    for (std::size_t column = 0; column < table.names.size(); ++column) {
        Type type;
        for (const Cells& row : table.rows) widen_to_hold(type, row[column], 0);
        signature.parameters.push_back({type, table.names[column]});
    }
    signature.result = signature.parameters.back().type;
    signature.parameters.pop_back();
    return signature;
}

std::vector<Example> read_examples(const ExampleTable& table, const Signature& signature) {
    const auto column_of = [&](const Parameter& parameter) -> std::size_t {
        return std::ranges::find(table.names, parameter.name) - table.names.begin();
    };
    const bool by_name = std::ranges::all_of(signature.parameters, [&](const Parameter& each) {
        return column_of(each) + 1 < table.names.size();
    });
    if (!by_name && signature.parameters.size() + 1 != table.names.size()) return {};
    std::vector<Example> examples;
    for (const Cells& row : table.rows) {
        Example example{.result = value_in(row.back(), signature.result).value_or(Value())};
        for (const Parameter& parameter : signature.parameters) {
            const std::size_t column = by_name ? column_of(parameter) : example.arguments.size();
            example.arguments.push_back(value_in(row[column], parameter.type).value_or(Value()));
        }
        if (example.result != Value() && std::ranges::count(example.arguments, Value()) == 0) {
            examples.push_back(std::move(example));
        }
    }
    return examples;
}

}  // namespace ricochet
